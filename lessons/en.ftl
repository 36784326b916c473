# The lessons in English. Each id is GAME-LESSON, then the number of a task. See docs/lessons.md.

## Three Musketeers

three-musketeers-moves-1 = The red pieces are the Musketeers. They move only by capturing: tap one, then a soldier beside him.
three-musketeers-moves-1-wrong = Move a red piece onto a soldier beside it.
three-musketeers-moves-2 = Now you are the Cardinal. His soldiers never capture: step one onto the empty square.
three-musketeers-moves-2-wrong = Choose a soldier beside the empty square.
three-musketeers-moves-done = The two sides take turns like that. Every Musketeer move takes a soldier, so the game always ends.

three-musketeers-line-1 = The Musketeers lose if all three stand in one row or column. Make a capture that keeps them out of one line.
three-musketeers-line-1-wrong = That put all three in row B. Capture with another Musketeer.
three-musketeers-line-2 = Columns count too, even with gaps between them. Find a safe capture.
three-musketeers-line-2-wrong = That put all three in column 3. Try another capture.
three-musketeers-line-done = Before each capture, look where the other two stand.

three-musketeers-escape-1 = The Musketeers win when they have nothing to capture. Capture so that the last soldier cannot step beside them.
three-musketeers-escape-1-wrong = Then the soldier steps to B4, beside a Musketeer. Move that Musketeer away instead.
three-musketeers-escape-2 = Win in two captures. Keep the three out of one line, and away from the soldiers on the right.
three-musketeers-escape-2-wrong = That way all three stand in column 1, now or next move. Try the other captures.
three-musketeers-escape-done = The Musketeers need not take every soldier. It is enough to have none beside them on their turn.

three-musketeers-one-1 = The Musketeers must capture if they can. Offer a soldier whose capture puts all three in one line.
three-musketeers-one-1-wrong = Now the Musketeers have nobody to capture, and they win. Two stand in column 4: lure the third there.
three-musketeers-one-2 = One of the Musketeers’ two captures loses. Move away the soldier that is safe to capture.
three-musketeers-one-2-wrong = The Musketeers still have a safe capture. Move the soldier on C4 where no Musketeer is beside him.
three-musketeers-one-done = This is how the Cardinal forces a win: every capture left puts the three in one line.

three-musketeers-two-1 = Two Musketeers stand in row B. Lure the top one a square to the right, then down into row B.
three-musketeers-two-1-wrong = That does not win in so few moves. Draw the top Musketeer to A3, then offer a soldier on B3.
three-musketeers-two-2 = A capture that puts the Musketeers in one line is no choice for them. Leave them one safe capture, and win in two moves.
three-musketeers-two-2-wrong = That does not win in so few moves. Keep the soldier from B3 in row B, right under the top Musketeer.
three-musketeers-two-done = With one safe capture left, it is you who chooses their move.

three-musketeers-feed-1 = No soldier stands beside a Musketeer. If that is still so after your move, they win. Find the one step that gives them a capture.
three-musketeers-feed-1-wrong = The Musketeers have nobody to capture. Step right beside a Musketeer: a diagonal does not count.
three-musketeers-feed-2 = Again, only one step keeps the game alive. Find it.
three-musketeers-feed-2-wrong = The Musketeers have nobody to capture. Look at the Musketeer on C5.
three-musketeers-feed-done = The Cardinal's first question on every move: will the Musketeers have somebody to capture?

three-musketeers-three-1 = You are the Cardinal. Two Musketeers stand in row D. Lure each one square right, then lure the third into that row.
three-musketeers-three-1-wrong = That does not win in so few moves. Work from the right, and offer each soldier in row D.
three-musketeers-three-done = That is the Cardinal's whole art: choose a row or a column first, then lead the Musketeers to it, a forced capture at a time.
three-musketeers-apart-1 = You are the Musketeers, and two of you share column 3. Capture so that no two share a row or a column.
three-musketeers-apart-1-wrong = Then two share column 2, and the Cardinal wins. Capture to the right.
three-musketeers-apart-2 = Two Musketeers stand in column 5, with nobody to capture. Take the third further from that column.
three-musketeers-apart-2-wrong = From there the Cardinal can lead him into line. Capture away from column 5.
three-musketeers-apart-done = Count the steps that would put all three in one line, and keep that number high.
three-musketeers-corner-1 = The Cardinal needs soldiers near you, as bait. Most of his are on the left: eat your way into a corner far from them.
three-musketeers-corner-1-wrong = That goes towards the crowd, and loses. Look at the top right corner.
three-musketeers-corner-2 = Again, find the corner where no soldier will be beside you.
three-musketeers-corner-2-wrong = That one loses. Look at the bottom left corner.
three-musketeers-corner-done = A corner has only two squares beside it. While they are empty, its Musketeer cannot be led anywhere.
three-musketeers-choice-1 = If the Cardinal can leave you a single safe capture, he chooses your move. Capture so that you keep a choice, whatever he does.
three-musketeers-choice-1-wrong = That one loses. Leave the soldiers beside the two corners for later.
three-musketeers-choice-2 = Again, keep more than one safe capture for your next move.
three-musketeers-choice-2-wrong = That one loses. Look at the Musketeer on A3.
three-musketeers-choice-done = A soldier that you can capture later is a move in reserve.

## Ball Sort

ball-sort-moves-1 = Each colour wants a tube of its own. Tap a tube to lift its top ball, and another tube to drop it.
ball-sort-moves-1-wrong = Move the ball in tube 3 to tube 1.
ball-sort-moves-2 = A ball may only land on its own colour. Sort the balls, in two moves if you can.
ball-sort-moves-2-wrong = Begin with the top ball of tube 1.
ball-sort-moves-done = A puzzle is solved when every tube is empty, or full of one colour.

ball-sort-empty-1 = An empty tube takes any colour. Use it to sort the balls.
ball-sort-empty-1-wrong = Put a top ball in the empty tube first.
ball-sort-empty-2 = Once more, with taller tubes. It can be done in five moves.
ball-sort-empty-2-wrong = Gather one colour in the empty tube.
ball-sort-empty-done = Empty tubes are your room to work in. The rest of the game is about not running out of it.

ball-sort-free-1 = No tube is empty, and only one move keeps this puzzle solvable. Find the move that frees a tube.
ball-sort-free-1-wrong = That is a dead end. Which tube holds just one ball?
ball-sort-free-2 = It is tempting to build on a lone ball. Free a tube instead.
ball-sort-free-2-wrong = That is a dead end. Move the lone ball itself.
ball-sort-free-done = When you can empty a tube, look at that move first.

ball-sort-uncover-1 = Judge a move by the ball that it uncovers. Uncover the colour that tube 3 is waiting for.
ball-sort-uncover-1-wrong = That is slower, or worse. Tube 3 is waiting for its colour: where does it lie?
ball-sort-uncover-2 = All four moves shift the same colour, and three are dead ends. Choose by what lies underneath.
ball-sort-uncover-2-wrong = That is a dead end. Uncover the colour of tube 3.
ball-sort-uncover-done = A good move opens the next one.

ball-sort-bury-1 = Two balls of a colour can be joined either way. Choose the way that does not bury a colour that is needed.
ball-sort-bury-1-wrong = That buries the colour that tube 1 needs, for good. Go the other way.
ball-sort-bury-2 = The same choice again. Which way?
ball-sort-bury-2-wrong = That buries the colour that tube 1 needs, for good. Go the other way.
ball-sort-bury-done = Before you stack on a mixed tube, see what you are covering.

ball-sort-last-1 = One tube is empty, and two of the three ways to use it are dead ends. Give it the colour that you can gather soonest.
ball-sort-last-1-wrong = That is a dead end. One tube has two of a colour on top.
ball-sort-last-2 = Again only one colour will do. Which?
ball-sort-last-2-wrong = That is a dead end. Take the colour that has the most balls on top.
ball-sort-last-done = Spend the last empty tube only when you can see what it will get you.

ball-sort-pour-1 = Under the pour rule, all the top balls of one colour move together. Sort the balls in three moves.
ball-sort-pour-1-wrong = Pour three balls into the empty tube first.
ball-sort-pour-done = Many apps play this way. You can choose either rule in New game.

## Connect Four

connect-four-drop-1 = Two players take turns to drop a disc, which falls to the lowest free place. You are red X: tap any column.
connect-four-drop-1-wrong = Any column will do.
connect-four-drop-2 = You have three side by side. Make it four.
connect-four-drop-2-wrong = That is not four in a row. Look along the bottom row.
connect-four-drop-done = Four of your discs in a row win the game. A full board with no four is a draw.

connect-four-four-1 = A four may stand upright too. Win with one disc.
connect-four-four-1-wrong = That is not four in a row. Build on your tower.
connect-four-four-2 = Or it may run on a diagonal. Win with one disc.
connect-four-four-2-wrong = That is not four in a row. Follow your discs up from column 2.
connect-four-four-done = Diagonals are the easiest to miss, for you and for the other side.

connect-four-block-1 = An empty place that would make four is a threat. Yellow has one: block it.
connect-four-block-1-wrong = Then yellow makes four along the bottom row.
connect-four-block-2 = Now you are yellow O. Find red's threat, and block it.
connect-four-block-2-wrong = Then red makes four. Follow the diagonals down to the bottom row.
connect-four-block-done = On every move ask first whether you can win, and then whether they can.

connect-four-under-1 = Yellow’s threat is the mark in column 3. Play anywhere but right under it.
connect-four-under-1-wrong = Your disc is the step that yellow needed. Keep out of that column.
connect-four-under-2 = No marks this time. Three columns are open, and only one is safe.
connect-four-under-2-wrong = Yellow drops a disc on top of yours, and has four.
connect-four-under-done = A threat that hangs in the air closes its column to the other side.

connect-four-double-1 = One threat can be blocked, but two cannot. Make three with both ends open, and then win.
connect-four-double-1-wrong = That is too slow. Play right beside your discs in the bottom row.
connect-four-double-2 = Now you are yellow, and red plans the same trick. Stop it.
connect-four-double-2-wrong = Then red makes three with both ends open. Play right beside the red discs.
connect-four-double-done = Two in a row with room on both sides is already a danger.

connect-four-stacked-1 = Two threats may also stand one above the other. Make a threat right under the marked one, and then win.
connect-four-stacked-1-wrong = That does not win in two moves. A diagonal from column 2 can run through the place under the mark.
connect-four-stacked-2 = Now you are yellow, with a threat in column 4, on row 3 from the bottom. Make another right under it, and then win.
connect-four-stacked-2-wrong = That does not win. A diagonal runs up to the left from your disc at the bottom of column 5.
connect-four-stacked-done = Blocking the lower threat is the step up to the higher one.
connect-four-seven-1 = Three discs side by side and three on a diagonal can make the shape of a 7. Add the disc at its corner, and then win.
connect-four-seven-1-wrong = That does not win in two moves. The corner is where your top row meets your diagonal from column 3.
connect-four-seven-2 = A 7 may face the other way too. You are yellow: find its corner, and then win.
connect-four-seven-2-wrong = That does not win in two moves. Follow your diagonal up from the bottom of column 5.
connect-four-seven-done = A 7 makes stacked threats in the column beside its corner. Watch for the other side’s too.
connect-four-forcing-1 = Win in three moves. Make a threat with every move, so that yellow never has a choice.
connect-four-forcing-1-wrong = That does not win in so few moves. Start in the middle column, and threaten with every move.
connect-four-forcing-done = A threat chooses the other side's move. Look at where their block will land.

connect-four-rows-1 = Your threat is on row 3 from the bottom, an odd row. Fill the other column, and yellow must play under the threat in the end.
connect-four-rows-1-wrong = Yellow blocks on top of that, and the game is drawn. Fill the other column.
connect-four-rows-2 = That is why red wants a threat on an odd row. Make one: it is the only move that wins.
connect-four-rows-2-wrong = That lets the win go. Look along row 3 from the bottom.
connect-four-rows-3 = Now you are yellow, who wants an even row. Make a threat in column 5, on row 4 from the bottom.
connect-four-rows-3-wrong = That lets the win go. Add a third disc to your diagonal that rises to the right.
connect-four-rows-done = As the board fills up, odd rows tend to fall to red and even rows to yellow. It is a rule of thumb, from Victor Allis.
connect-four-top-1 = You are yellow, with a threat on an even row. Red has just played in column 6. Answer on top, so that every column has an even number of discs.
connect-four-top-1-wrong = That lets the win go. Play on top of red’s last disc, in column 6.
connect-four-top-2 = Now play it to the end. Red has just played in column 7: answer on top every time.
connect-four-top-2-wrong = Red blocks your threat on top of that. Leave column 3 to red.
connect-four-top-done = Answering on top gives yellow every even place. First make sure that the odd places give red no four.
connect-four-pairs-1 = You are yellow. Columns 3, 6 and 7 each have an odd number of discs. Even up column 3, and the next places of the other two make a pair.
connect-four-pairs-1-wrong = That lets the win go. Play in column 3, beside your threat.
connect-four-pairs-2 = Here is another game. Your pair was the top of column 5 and the next place in column 6. Red has just taken the first: take the other.
connect-four-pairs-2-wrong = That lets the win go. Which column still has an odd number of discs?
connect-four-pairs-done = When they take one place of a pair, take the other. Everywhere else, answer on top.

connect-four-first-1 = With perfect play, one first move wins, two draw and four lose. Play the one that wins.
connect-four-first-1-wrong = That one does not win. Which column lies on the most lines of four?
connect-four-first-2 = Red began at the edge, which loses. Four replies win for yellow: find one.
connect-four-first-2-wrong = That one loses. The middle is still free.
connect-four-first-done = Start in the middle, and keep your discs near it.
connect-four-yellow-1 = You are yellow, and red began in column 3. You cannot force a win, but four replies keep the draw. Find one.
connect-four-yellow-1-wrong = That one loses. The middle is still free.
connect-four-yellow-2 = Red wants row 3 from the bottom, an odd row. Take the place on it that spoils most of red’s fours.
connect-four-yellow-2-wrong = That one loses. Every four along a row goes through the middle column.
connect-four-yellow-3 = Red began in the middle, and wins with perfect play. Find the reply that makes red work longest.
connect-four-yellow-3-wrong = Red wins sooner after that. Fight for the middle column.
connect-four-yellow-done = As yellow, stay near the middle and spoil red’s odd rows. One slip of red’s can be enough.
