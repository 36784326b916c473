# Parlour in English, which is also compiled into the library. See docs/languages.md.
# A clause has no capital and no full stop: it follows a colon. Sides are "first" and "second".

language-name = English

## Starting up

motto = Three old games, and the exact truth about every move.
page-description = Three Musketeers, Ball Sort and Connect Four, with exact hints, reviews and puzzles. Works offline.
boot-failed = Parlour has not started. It needs a current browser with JavaScript and WebAssembly switched on. If you have one, check your connection and reload.
boot-from-file = If you opened it as a file, it has to be served: put its folder on a web server. If you have the source code, run scripts/serve.
boot-too-old = This browser is too old for Parlour, or has WebAssembly switched off. Parlour needs Chrome or Edge 114, Firefox 125 or Safari 17 (iOS 17), or later.
new-version = A new version is ready. Your game will be kept.
reload = Reload
language = Language
language-not-loaded = That language could not be loaded. Check your connection and try again.
unexpected-error = something unexpected went wrong.

## The home page

play-computer = Play the computer
two-players = Two players
new-deal = New deal
continue = Continue
daily-puzzle = Daily puzzle
play-level = Play level { $level }
solve-my-level = Solve my level
home-promise = No account and no tracking: your games are kept on this device.
home-may-be-cleared = This browser may clear your games and progress.
home-back-up = Download a backup
offline-site = Ready for offline use.
offline-ready = This game is ready for offline use.
offline-without-book = This game plays offline. Exact hints need a download, which comes as you play.
licences = Licences

## Buttons and menu

all-games = All games
menu = Menu
rules = Rules
undo = Undo
redo = Redo
hint = Hint
new-game = New game
restart = Restart
open-file = Open file
open-file-note = A board or a saved game. You can also drop or paste one.
download-board = Download board
download-board-note = Just the position, as text. Download game, in the menu, keeps every move.
download-game = Download game
recent-games = Recent games
puzzles = Puzzles
edit-position = Edit position
levels = Levels
next-level = Next level
analysis = Analysis
review = Review
fewest-moves = Fewest moves
show-solution = Show solution
warn-of-dead-ends = Warn of dead ends
warn-of-blunders = Warn if I am about to lose
settings = Settings
share = Share
sound = Sound and vibration
sound-switch = Sound
emblems = Shapes on balls
water = Water
theme = Theme
theme-light = Light
theme-dark = Dark
theme-system = As the system
console = Console
shortcuts = Keyboard shortcuts
cancel = Cancel
close = Close
close-panel = Close this panel
dismiss = Dismiss

## Players

person = Person
skill =
    { $skill ->
        [gentle] Gentle
        [beginner] Beginner
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [strongest] Strongest
       *[perfect] Perfect
    }
computer =
    { $skill ->
        [gentle] Computer: Gentle
        [beginner] Computer: Beginner
        [easy] Computer: Easy
        [medium] Computer: Medium
        [hard] Computer: Hard
        [strongest] Computer: Strongest
       *[perfect] Computer: Perfect
    }
played-by = { $name }: played by
you = You
your-friend = Your friend
name-wins = { $name } wins!
name-winning = { $name } winning
name-to-move = { $name } to move
seat-score = Games won: { $score }

## New game

new-game-players = Players
new-game-skill = Difficulty
new-game-side = You play
new-game-size = Size
new-game-custom = Custom
new-game-deal = Deal number
new-game-any-deal = Any
new-game-start = Start
new-game-bad-number = { $label }: choose a whole number from { $least } to { $most }.

## What a game is called

title-daily = Daily puzzle, { $date }
title-easy-puzzle = Easy puzzle
title-medium-puzzle = Medium puzzle
title-hard-puzzle = Hard puzzle
title-against-computer = Against the computer
title-computer-alone = The computer against itself
title-in-pack = { $title }, level { $level } of { $levels }
title-level = Level { $level }
title-mystery = Mystery level { $level }
title-deal = Deal { $deal } · { $size }

## The status line

your-move = Your move ({ $side })
moves-made = Moves: { $moves }
moves-and-par = Moves: { $moves } · Target: { $par }
moves-and-best-found = Moves: { $moves } · Best found: { $par }
no-moves-left = No moves left
earlier-position = An earlier position
you-win = You win!
computer-wins = The computer wins
loss-comfort = Good try. Review shows where it turned.
game-drawn = It's a draw!
computer-thinking = The computer is thinking…
thinking = Thinking…
computer-to-move = It is the computer's turn.
game-over = The game is over.
game-too-long = A game cannot be longer than 10,000 moves.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
engine-will-not-start = The computer cannot start thinking. Try again, or reload the page.
engine-stopped = The computer has stopped
engine-no-answer = It cannot answer until it starts again.
engine-fetching-book = The computer is getting ready: { $percent }%
engine-on-estimates = The hint data could not be downloaded, so the computer may make mistakes.
engine-may-be-wrong = The hint data could not be downloaded, so this may be wrong.
hint-needs-book = A hint here needs the hint data, which could not be downloaded.
offer-retry-engine = Try again
offer-play-again = Play again
offer-play-again-swapped = Play again, sides swapped
offer-same-sides = Same sides
offer-swap-sides = Swap sides
offer-harder = Harder opponent
offer-easier = Easier opponent
not-on-record =
    { $had_help ->
        [yes] This win is not on your record, because you had help.
       *[no] This win is not on your record, because a side changed hands or the game had ended before.
    }
not-on-record-without-book = This win is not on your record, because the computer had to play without its hint data.
offer-other-version = Use the other tab's version
wins-running =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } in a row! Are you ready for { $next }?
offer-download-board = Download the board
offer-resume = Play on from here
offer-rescue = Back to the last solvable position
moves = Moves
history-variation = Variation: { $move }
variations-full = This game has as many variations as it can hold.
copy-moves = Copy the columns
moves-copied = The columns that were played are copied.
history-start = Start
history-move = Move { $number }: { $move_name }
history-move-by = Move { $number }, { $side }: { $move_name }

## For a screen reader

board-label = { $title } board. Arrow keys move the cursor, and Enter plays.
board-outline = The board, place by place
spot-in-row = { $spot }, row { $row } from the top
spot-empty = { $spot }: empty
spot-holds = { $spot }: { $piece }
spot-stack =
    { $is_full ->
        [yes] { $spot }, full, from the bottom: { $pieces }
       *[no] { $spot }, from the bottom: { $pieces }
    }
spot-with-note = { $contents }. { $note }
spot-lifted = { $contents }. Picked up
spot-doubtful = Doubtful
said-lifted = { $spot }: picked up.
said-move = { $move_name }.
said-move-by =
    { $is_person ->
        [yes] { $side }: { $move_name }.
       *[no] { $side } (computer): { $move_name }.
    }
said-after-move = After move { $place }: { $move_name }.
said-at-start = At the start.

## Hints. $move_name is a label, such as "Column 4" or "A5 to A4". $why is a game's
## reason and $outlook one of these clauses.

outlook-wins =
    wins in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
outlook-wins-in-the-end = wins with best play
outlook-wins-in-about =
    wins, in about { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } (the number is an estimate)
outlook-resists = makes it hardest for the other side
outlook-only-move = the only move
outlook-only-safe-move = the only move that does not lose
outlook-others-lose = every other move loses
outlook-draws = keeps the draw
outlook-looks-best = looks best (an estimate)
outlook-solves-soonest =
    { $moves ->
        [one] finishes in { $moves } move, the fewest possible
       *[other] finishes in { $moves } moves, the fewest possible
    }
outlook-solves =
    { $moves ->
        [one] finishes in { $moves } move, though there may be a shorter way
       *[other] finishes in { $moves } moves, though there may be a shorter way
    }
outlook-uncovers =
    turns a hidden ball over in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, but it is a guess
move-with-clause = { $move_name }: { $clause }.
hint-with-reason = { $move_name }: { $why }. { CAPITALISED($outlook) }.
reason-alone =
    { $of ->
        [reply] That reply { $why }.
        [better] That better move { $why }.
       *[played] It { $why }.
    }
hint-idea = Look for a move that { $why }.
hint-clue = Look for a move from here: { $spot }.
hint-guess = It is only a guess, but look for a move from here: { $spot }.
hint-shortlist = Choose from these: { $moves }.
offer-show-move = Which move?
offer-show-me = Show me
show-me-heading = Variation · { $standing }
show-me-first = It begins with this move: { $move_name }.
show-me-estimated = Some of these moves were estimates, so perfect play may take more or fewer moves.
hint-dead-end =
    { $place ->
        [0] Dead end: this cannot be solved any more. The last solvable position was the start.
       *[other] Dead end: this cannot be solved any more. The last solvable position was after move { $place }.
    }
hint-unsolvable = Dead end: this board cannot be solved.
hint-not-found = No solution turned up in time. There may still be one.
hint-none = There is no move to suggest.
fewest-proven =
    The fewest possible is { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
fewest-found =
    The best found is { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, though there may be a shorter way.
fewest-matched = That is the fewest possible!
fewest-unsolvable = This board cannot be solved.
fewest-unknown = The fewest possible is not known.

## Analysis

mark-pending = { $move_name } is being worked out
mark-wins =
    { $move_name } wins in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
mark-wins-in-the-end = { $move_name } wins
mark-loses =
    { $moves ->
        [0] { $move_name } loses at once
        [one] { $move_name } loses in { $moves } move
       *[other] { $move_name } loses in { $moves } moves
    }
mark-loses-in-the-end = { $move_name } loses
mark-draws = { $move_name } draws
mark-in-about =
    { $move_name } { $wins ->
        [yes] wins
       *[no] loses
    }, in about { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
mark-with-reason = { $mark }: { $why }
analysis-unanimous =
    { $result ->
        [win] Every move wins.
        [draw] Every move draws.
        [dead-end] Every move is a dead end.
       *[loss] Against best play, every move loses.
    }
spot-threat = Threat on row { $row } from the bottom: { $side }
mark-estimate =
    { $looks ->
        [good] { $move_name } looks good (an estimate)
        [bad] { $move_name } looks bad (an estimate)
       *[even] { $move_name } looks even (an estimate)
    }
mark-shortest =
    { $is_sure ->
        [yes] { $move_name } wastes nothing
       *[no] { $move_name } looks best
    }
mark-wastes =
    { $move_name } { $is_sure ->
        [yes] wastes
       *[no] seems to waste
    } { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
mark-dead-end = { $move_name } is a dead end
mark-unknown = { $move_name } is not known
legend-wins = wins
legend-draws = draws
legend-loses = loses
legend-best = best
legend-wastes = wastes moves
legend-dead-end = dead end
legend-unknown = not known
legend-odd-threat = threat, odd row
legend-even-threat = threat, even row
legend-number = number: in how many moves
legend-sources = lift a ball to see where it can go
legend-estimates = pale: an estimate

## Review

review-progress = Positions reviewed
review-slider = Move shown
review-under-way = Reviewing… { $done } of { $positions } positions.
review-no-moves = There are no moves to review yet.
review-nothing-wasted = No move was wasted.
review-nothing-changed = No move changed the result.
review-nothing-proven =
    { $counts_moves ->
        [yes] No move is known to be a mistake.
       *[no] No move is known to have changed the result.
    }
review-slips = Mistakes: { $slips }.
review-estimated =
    { $estimated ->
        [one] { $estimated } position could only be estimated (a hollow dot).
       *[other] { $estimated } positions could only be estimated (hollow dots).
    }
review-try-again = Try again from here
chart-dead-end = Dead end
slip-heading = Move { $number }
slip-heading-with-side = Move { $number }, { $side }
slip-cost =
    { $harm ->
        [dead-end] a dead end
        [blunder] loses at once
        [win-to-loss] from a win to a loss
        [win-to-draw] from a win to a draw
       *[draw-to-loss] from a draw to a loss
    }
slip-cost-moves =
    { $moves ->
        [one] costs { $moves } move
       *[other] costs { $moves } moves
    }
mistake-played = Played
mistake-allowed = It allowed
mistake-better = Better
mistake-takes-calculation = No simple rule shows why: it takes calculation.
mistake-allows-plan = After that reply a fixed plan is enough.
review-story = How it was decided
review-plan = The winning plan
from-move =
    { $number ->
        [0] from the start
       *[other] from move { $number }
    }
story-even = With best play the game was a draw { $since }, and nobody let it slip.
story-finish = Move { $number } finished it: it { $why }.
story-oversight = Move { $number } ended it: it { $why }.
story-no-way-back = After that, nothing could be done against best play.
story-threat =
    { $side ->
        [first] { $is_forced ->
            [yes] Red won by the threat in column { $column }, row { $row } from the bottom, which stood { $since } until Yellow ran out of safe moves.
           *[no] Red won by the threat in column { $column }, row { $row } from the bottom, which stood { $since }.
        }
       *[second] { $is_forced ->
            [yes] Yellow won by the threat in column { $column }, row { $row } from the bottom, which stood { $since } until Red ran out of safe moves.
           *[no] Yellow won by the threat in column { $column }, row { $row } from the bottom, which stood { $since }.
        }
    }
slip-dead-end = { $move_name } leads to a dead end.
slip-wastes =
    { $moves ->
        [one] { $move_name } wastes { $moves } move.
       *[other] { $move_name } wastes { $moves } moves.
    }
slip-win-to-loss = { $move_name } turns a win into a loss.
slip-win-to-draw = { $move_name } lets a win slip to a draw.
slip-draw-to-loss = { $move_name } turns a draw into a loss.
slip-wins-later =
    { $move_name } puts the win off by { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
slip-loses-sooner =
    { $move_name } loses { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } sooner.
slip-loses-at-once = { $move_name } loses at once.
better-solves =
    { $moves ->
        [one] { $move_name } finishes in { $moves } move.
       *[other] { $move_name } finishes in { $moves } moves.
    }
better-wins =
    { $move_name } wins in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
better-keeps-win = { $move_name } keeps the win.
better-draws = { $move_name } keeps the draw.
better-any-wins = Any other move keeps the win.
better-any-draws = Any other move keeps the draw.
better-resists = { $move_name } puts off the loss longest.
better-avoids = { $move_name } does not lose at once.
try-begin = Play on from here, and each move will be checked. The game you played is kept.
try-fails = That does not work.
try-holds =
    { $kept ->
        [shortest] That works. { $move_name } wastes nothing.
        [win] That works. { $move_name } keeps the win.
        [draw] That works. { $move_name } keeps the draw.
       *[nothing] That works. { $move_name } is no worse than the rest.
    }
try-unproven = The computer cannot tell whether { $move_name } works.
try-does-not-count = This is a variation, so it earns no stars, solves no puzzle and is not on your record.
offer-retry = Try another move
offer-back-to-review = Back to the review
analyse-a-game = Analyse a game
study-invitation = Make the moves of both sides, or bring in a game that was played elsewhere.
study-no-moves = A board alone does not show the order of the moves. Take the last few back in the editor to see how it stood.
study-bring = Bring in a game
study-paste = Paste a link, a board, or Connect Four's columns, such as 4453
study-clear = Analyse another game
study-analyse = Analyse
study-file = Choose a file
study-picture = Choose a picture
study-camera = Take a photo
variation-promote = Make main line
variation-delete = Delete variation
offer-try-plan = Try the plan
offer-hold-plan = Follow the plan
offer-break-plan = Try to break it
offer-leave-plan = Leave the plan
plan-task =
    { $is_holding ->
        [yes] Follow the plan
       *[no] Try to break the plan
    }
plan-rule =
    { $rule ->
        [complete] complete a four
        [block] block the four, the leftmost if there are two
        [pair] take the other place of the pair
        [on-top] answer on top of the last disc
        [spare] with no room on top, play in the plan's next starred column
       *[march] make the next numbered move
    }
plan-answered =
    { $is_holding ->
        [yes] Your last move kept to the rule “{ $rule }”. Which rule applies now?
       *[no] The plan answered ({ $move_name }) by the rule “{ $rule }”.
    }
plan-not-that = That is not the plan. Here its rule is: { $rule }.
plan-has-held =
    { $is_holding ->
        [yes] You kept to the plan, and it was enough.
       *[no] The plan answered every move. Nothing breaks it: every reply has been checked.
    }

## Following a solution

solution-step = Step { $step } of { $moves }: { $what }
solution-shown = That is the solution
steps-on-show =
    { $count ->
        [1] Step { $last } of { $moves }
       *[other] Steps { $first }–{ $last } of { $moves }
    }
steps-then-like-this = The board shows how it should then look.
steps-pour = { $move_name } × { $balls }
steps-pour-again = Repeat a step until all its balls have gone: { $pours }.
steps = Moves to make
speed = Speed
speed-slow = Slow
speed-steady = Steady
speed-fast = Fast
survey-restart = Restart the level in the other app
offer-restarted = I have restarted it
survey-show-start = Now take a screenshot
survey-start-unseen = Parlour has not seen how this level begins.
survey-hopeless = No way to solve this was found
survey-check-answers = An answer may be wrong. Take it back, or compare the board with the other app.
survey-needs-tube = This level needs one more tube
survey-tube-would-do = If your answers are right, it cannot be solved as it is.
survey-given-up = The level is too large to search to the end. It may still have a solution.
survey-moves-go-there = Make the moves in the other app, and answer here.
survey-picture-unread = That picture could not be read as a whole level.
survey-doubts = The picture was unclear here, so compare: { $spots }.
survey-progress = Answers so far: { $answers }
survey-answers = What appeared
survey-other-level = Is that picture of another level?
survey-deeper = Another ball appeared under the last one that I named
survey-carried = The hidden ball was poured along with the others
survey-something-else = Something else
survey-make-moves = Make these moves there, and tap the colour.
survey-screenshot = Screenshot
survey-as-new-level = Open it as another level
solution-quality =
    { $is_shortest ->
        [yes] No solution is shorter.
       *[no] There may be a shorter solution.
    }
solution-is-not-yours = These moves are only being shown. Go back to your game to play.
offer-pause = Pause
offer-step-back = Back
offer-step-on = Next
offer-play-on =
    { $is_over ->
        [yes] Play it again
       *[no] Play on
    }
take-back = Take back
live-asks-take-back =
    { $has_reply ->
        [yes] { $name } asks to take back their last move. Your reply goes too.
       *[no] { $name } asks to take back their last move.
    }
offer-allow-take-back = Allow it
live-take-back-asked = You have asked to take back your last move.
live-take-back-refused = { $name } would rather play on.
live-taken-back = The move has been taken back.
offer-watch = Watch
live-watching =
    { $was_refused ->
        [yes] This device has not been given a seat. You can watch.
       *[no] You are watching this game.
    }
live-unconfirmed = Somebody has joined. Their moves will show here once { $name } is back.
offer-join = Join
offer-ask-seat =
    { $is_named ->
        [yes] I am { $name }
       *[no] I play { $name }
    }
live-asking = You can play once one of the players lets this device in.
live-at-door =
    { $is_own ->
        [yes] Another device asks to play as you. Let it in only if it is yours.
       *[no] Another device asks to play for { $name }. Let it in only if you expect it.
    }
offer-let-in = Let it in
offer-keep-out = Keep it out
live-newcomer =
    { $is_own ->
        [yes] Another device can now play as you.
       *[no] Another device can now play for { $name }.
    }
offer-acknowledge = OK
offer-turn-out = Turn it out
live-turn-out = Turn out my newest device
live-free-seat = Free my friend's seat
live-change-name = Change my name
react = React
reaction =
    { $name ->
       *[wave] Hello!
        [well-played] Well played
        [oops] Oops!
        [thanks] Thanks for the game
    }
reactions-shown = Show my friend's reactions
live-other-device = Play on another device
live-pass-note = Open this on your other device. It gives your seat to one device, so send it to nobody else.
live-pass-link = Link for your other device
live-pass-copied = Link copied. Open it on your other device.
live-link-copied = Link copied. Send it to your friend.
live-seat-lost = This device no longer has a seat. Its moves are kept as a game of their own.
offer-open-own-moves = Open that game
live-parted = The game had two versions. It goes on from the one on the board, and the other is kept.
live-connecting = Waiting for the game
live-not-arrived = The moves will come once one of the players is connected.
live-copy = This is a copy of a live game. To follow the game, open its invitation.
live-rematch-asked = You have asked for a rematch.
live-rematch-begun = The rematch has begun.
live-waiting-door = A device is asking to be let in.
live-waiting-newcomer = Another device has been let in.
live-waiting-unsent = Your move has not been sent yet.
live-waiting-move = It is your move.
offer-leave-solution = Back to my game

## Puzzles

puzzles-note = Each is made and checked on this device. The daily one is the same for everyone.
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard
puzzle-being-made = Making a puzzle…
puzzle-not-found = No puzzle turned up. Ask for another.
puzzle-solved = Puzzle solved!
puzzle-solved-with-help = Finished, with help
puzzle-solved-after-tries =
    Finished, after { $tries ->
        [one] { $tries } wrong try
       *[other] { $tries } wrong tries
    }
puzzle-rating =
    { $solved ->
        [0] Your rating: { $rating }.
       *[other] Your rating: { $rating }. Solved at the first try: { $solved }.
    }
puzzle-streak = Days in a row: { $days }.
puzzle-suited = A puzzle for your rating
puzzle-not-that-one = Not that one
puzzle-right-so-far = That was right. Now find the next move.
puzzle-wrong-move = That move does not solve the puzzle.
puzzle-try-another = Try another.
puzzle-theme = Theme: { $theme }.
puzzle-out-of-moves = That is too many moves for this puzzle.
puzzle-out-of-reach = From here it cannot be done in { $moves } moves. Undo, or try it again.
offer-next-puzzle = Next puzzle
offer-try-puzzle-again = Try it again

## The ladder of levels

ladder-terms = Meet the target for three stars. Help costs one.
moves-and-restarts = Moves: { $moves } · Restarts: { $restarts }
mystery-terms = A restart costs a star, and so does help.
mystery-cost-of-restarts = Each restart costs a star.
mystery-note = Balls turn over as you uncover them. Finish without a restart or help for three stars. Undoing past a ball that turned over counts as a restart.
ladder-track = Kind of level
ladder-classic = Classic
ladder-mystery = Mystery
ladder-jump = Try a harder level. Winning it opens all before it.
ladder-go = Play it
moves-to-beat = Moves: { $moves } · To beat: { $to_beat }
to-beat-result =
    { $result ->
        [beaten] You beat it: { $moves } against { $to_beat }!
        [matched] A tie, at { $moves } each
       *[missed] Sorted, but { $to_beat } still beats your { $moves }
    }
ladder-passed = Level { $level } done!
mystery-passed = Mystery level { $level } done!
mystery-next = Next mystery level
ladder-par =
    The target is { $par ->
        [one] { $par } move
       *[other] { $par } moves
    }.
ladder-perfect =
    Perfect, in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }!
mystery-perfect = Perfect: no restart and no help.
ladder-bettered =
    A new best! You had { $before ->
        [0] no stars
        [one] { $before } star
       *[other] { $before } stars
    }.
ladder-cost-of-help = Help has cost a star.
ladder-cost-of-solution = A shown solution earns no stars.
ladder-note = The target is the fewest moves possible. Meet it for three stars, or take up to a quarter more moves for two. Any level can be played again.
ladder-ahead = Not reached yet
ladder-earlier = Earlier levels
ladder-stars = Stars: { $stars } of 3
ladder-more = Stars, and skipping ahead
chapter = Chapter { $chapter }
chapter-name =
    { $look ->
       *[meadow] The Meadow
        [shore] The Shore
        [forest] The Forest
        [desert] The Desert
        [orchard] The Orchard
        [glacier] The Glacier
        [volcano] The Volcano
        [night] The Night Sky
    }
chapter-stars = Stars: { $won } of { $all }
chapter-done = Chapter done! Next: { $next }
offer-more-stars = Try for more stars

## Lessons. Their own words are in lessons/.

learn = Learn
title-lesson = Lesson · step { $task } of { $tasks }
lesson-right = That's it
lesson-go-on = That is right so far. Go on, and win as soon as you can.
lesson-wrong-later = That is not the quickest way to win. Try another move, or press Hint.
lesson-passed = Lesson done!
lesson-done-mark = done
lessons-of = Learn { $game }
lessons-not-loaded = The lessons could not be loaded. Check your connection and try again.

## Practice

practice = Practice
practice-note = A move that lets a win or a draw go is stopped, and the position comes back another day.
practice-today = Today's practice
practice-today-note =
    { $due ->
        [0] About five minutes
       *[other] About five minutes · positions to try again: { $due }
    }
practice-today-done = Done for today
practice-course = The course
practice-part-won = { $won } of { $exercises } won unaided
practice-from-start = Practise a whole game
practice-final = A real game against Perfect
title-second-look = A second look
practice-recall = A move went wrong here before. Find a better one.
practice-drill =
    You can win in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }. Any move that keeps the win will do.
practice-free = You can win this. Any move that keeps the win will do.
praise-count =
    { $move_name }: { $sound ->
        [1] the only move that keeps the { $wins ->
            [yes] win
           *[no] draw
        }.
       *[other] keeps the { $wins ->
            [yes] win
           *[no] draw
        }, as { $sound } of the { $moves } moves do.
    }
praise-any =
    { $move_name }: keeps the { $wins ->
        [yes] win
       *[no] draw
    }, as any move does here.
praise-holds-out = { $move_name }: keeps the game going.
practice-only-move = Only one move is right here. Find it.
practice-aim-win = This opening leads to a plan that wins.
practice-aim-draw = This opening leads to a plan that cannot lose.
practice-aim-hold = Best play beats you here, so make it as long as you can for your first { $moves } moves.
practice-opening =
    { $is_guided ->
        [yes] Follow the arrows.
       *[no] Play it from memory, or press Hint.
    }
practice-held = You have held out well. A real opponent would have had many chances to go wrong.
practice-comes-back = It needed help or a second try, so it will come back.
practice-rating = Your rating: { $rating }.
practice-needs-book = Moves here can be checked only with the hint data, which could not be downloaded.
practice-not-won-yet = Next time, try it without help.
practice-won =
    { $is_aided ->
        [yes] You did it with some help.
       *[no] You did it unaided.
    }
offer-practise-more = Practise more
offer-course = The course
offer-days-summary = Today's summary
offer-path = All ideas
path-lesson = Lesson: { $idea }
path-puzzle = Puzzle: { $idea }
path-opening = An opening · { $part }
path-duration =
    { $minutes ->
        [0] Under a minute
        [one] About a minute
       *[other] About { $minutes } minutes
    }
path-next =
    { $is_done ->
        [yes] If you would like more
       *[no] Next
    }
path-today =
    { $is_done ->
        [yes] That is today done
       *[no] Today so far
    }
path-ideas = The ideas
path-coming = What comes back
path-rating = Puzzle rating
path-rating-chart = Your rating on each day with puzzles, from { $first } to { $last }
path-weakest = Your weakest idea
path-work-on-it = Work on it
path-puzzles-of = Puzzles: { $idea }
mastery-new = New
mastery-learning = Learning
mastery-sure = Sure
day-lesson = You had a lesson: { $idea }.
day-recalls = Positions that came back: { $right } of { $all } right.
day-puzzles = Puzzles solved at the first try: { $right } of { $all }. Your rating went from { $before } to { $now }.
day-exercises = Exercises played to the end: { $all }, and { $right } of them without help.
coming-today =
    { $positions ->
        [one] { $positions } position is ready for a second look.
       *[other] { $positions } positions are ready for a second look.
    }
coming-later =
    { $positions ->
        [one] { $positions } position comes back
       *[other] { $positions } positions come back
    } { $days ->
        [1] tomorrow.
       *[other] in { $days } days.
    }
coming-exercises =
    { $exercises ->
        [one] { $exercises } exercise will come back, to try without help.
       *[other] { $exercises } exercises will come back, to try without help.
    }

## A game by link

invite-a-friend = Invite a friend
invite-note = You take turns by sending each other a link. Nothing goes to a server.
name-yours = Your name
name-invitation = You: add your name
name-friends = Your friend's name
name-of-side = Name: { $side }
name-give = { $side }: give a name
name-optional = Optional
title-by-link = By link · { $name }
friend-send-now = Now send your move
friend-sent = Your move is sent. If it has not arrived, send it again.
friend-to-move =
    { $is_live ->
        [yes] It is your friend's turn.
       *[no] It is your friend's turn. Open their link when it comes.
    }
friend-moves-stand = Moves that have been sent stand. Go to the last one to play on.
friend-no-help = In a game with a friend, hints and analysis wait until the end.
friend-old-link = That is an old link. The board shows the latest position of your game.
friend-moves-of-yours = The link also held moves of yours that were not made on this device.
friend-contradicts = This link contradicts your stored game from move { $number }. Both versions are kept, and the game goes on from the one on the board.
friend-open-other = Open the other version
friend-resigned =
    { $is_own ->
        [yes] You have resigned.
       *[no] { $name } has resigned.
    }
friend-link-copied = Link copied. Send it to your friend, and open their reply here.
resign = Resign
offer-send =
    { $what ->
        [invitation] Send the invitation
        [resignation] Tell your friend
        [link] Send a link
        [reminder] Remind your friend
       *[move] Send your move
    }
offer-play-on-after-all = Play on after all
offer-rematch = Rematch
friend-welcome = { $name } invites you to play. Your side: { $side }.
friend-note-invites = { $name } invites you to play { $game } in Parlour.
friend-note-invitation = Come and play { $game } with me in Parlour.
friend-note-latest = Here is our game of { $game }.
invitation = Invitation
invitation-copied = The invitation is copied. Send it to your friend.
invitation-code = QR code
invitation-code-note = Your friend can point a phone's camera at this to join you.
invitation-local = The link works only on this device. To invite a friend, open Parlour at an address that they can reach.
invitation-copied-local = The invitation is copied, but its address works only on this device.
invitation-code-missing = The QR code could not be made. Check your connection, or send the link.
invite-note-live = You see each other's moves as they are made. They travel sealed, so the server cannot read them.
title-live = Live · { $name }
title-watching = Live · watching
title-live-copy = From a live game
live-waiting = Waiting for your friend
live-inviting =
    { $may_move ->
        [yes] Send the invitation. You can make your move meanwhile.
       *[no] Send the invitation. The game goes on when they open it.
    }
live-presence =
    { $is_here ->
        [yes] { $name } is here.
       *[no] { $name } is away. The game will wait.
    }
live-down = There is no connection just now. You can play on by link.
live-wants-rematch = { $name } wants a rematch.
live-really-resign = Do you want to resign? It cannot be undone.
offer-keep-playing = Play on

## Progress

home-more-waiting = { $games } more
home-your-move = Waiting for you
offer-share-daily = Share the result
daily-result =
    Parlour · { $game } · { $date } · solved { $how ->
        [first-try] at the first try
        [with-help] with the computer's help
       *[wrong-tries] with wrong tries: { $mistakes }
    } · hints: { $hints }
daily-result-and-streak = { $result } · days in a row: { $streak }
daily-copied = Your result is copied. It gives nothing away.
home-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
home-more-ways = More ways to play
home-yours = Where you left off
home-todays-puzzle = Today's puzzle
home-dailies-done = Today's puzzles are solved
record-against = { $level }: won { $win }, drawn { $draw }, lost { $loss }

## The editor

editor = Editor
editor-brushes = Piece to place
editor-eraser = Eraser
editor-corrector = Next likeliest colour
editor-tools = Colours and size
editor-left = Left to place: { $left }
editor-one-more = { $label }: one more
editor-one-less = { $label }: one less
editor-play = Play it
editor-solve = Solve it
editor-analyse = Analyse it
editor-clear = Clear
editor-incomplete = Choose a piece, then tap the board
editor-ready = Ready
editor-ready-to-play = Ready to play
editor-game-over = This game is already over.
editor-swap-turn = Change the side to move
editor-swap-sides = Swap the colours
editor-resumed = This is the draft that you left.
editor-start-afresh = Start from the game's position
editor-draft = A draft in the editor
editor-pieces-placed = Pieces placed: { $pieces }
editor-not-complete = the position is not complete yet.
clause-as-sentence = { CAPITALISED($clause) }.

## Solving a level from a picture

picture-invitation = Stuck in another app? Choose, drop or paste a screenshot of the level. It is read on this device, and sent nowhere.
picture-choose = Choose a screenshot
picture-by-hand = Enter it by hand
picture-reading = Reading the picture…
picture-yours = Your picture
picture-check =
    { $doubts ->
        [0] Compare it with your picture. A tap changes a place.
       *[other] Check the places marked “!”. A tap changes one.
    }
picture-not-kept = Its picture was not kept, so compare it with the other app. A tap changes a place.
picture-not-yet = Not right yet
picture-whose-move = Whose move is it?
picture-check-size = Count the rows and columns: the board’s size is not certain.
picture-corners = Mark the corners
picture-corners-how = Drag each ring to the middle of a corner place of the board. The arrow keys move a ring too.
picture-corner-top-left = Top left corner
picture-corner-top-right = Top right corner
picture-corner-bottom-right = Bottom right corner
picture-corner-bottom-left = Bottom left corner
picture-read-again = Read it again
picture-not-read-again = The picture could not be read again: { $reason }

## Rules and keys

rules-title = How to play
samples-note = Boards are text files that you can open, drop or paste here. Two to try:
sample-fresh = A fresh board
sample-half-played = A half-played one
sample-not-fetched = The sample could not be fetched. Check your connection and try again.
keys-space = Space
keys-cursor = Move the cursor
keys-play = Pick up, put down or drop
keys-put-back = Put the piece back
keys-digits = Choose a column or tube
keys-letters = Use the letter keys

## Stored games

recent-none = Games that you play or open will be listed here.
recent-solved = Solved puzzles: { $solved }
recent-others = The other games
recent-filter = Show
recent-deleted = Deleted.
summary-players = { $first } – { $second }
summary-under-way =
    { $moves ->
        [one] { $moves } move · under way
       *[other] { $moves } moves · under way
    }
summary-finished =
    { $moves ->
        [one] { $moves } move · { $result }
       *[other] { $moves } moves · { $result }
    }
summary-solution = Solution · steps followed: { $done } of { $steps }
recent-set-aside = Could not be opened: { $reason }
stored-set-aside = One of your Recent games could not be opened: { $reason }
storage-refused = This browser is not letting Parlour store anything, so nothing is being kept.
storage-blocked = This browser is not letting Parlour store things. Not kept after you close this page: { $things }.
storage-full = This browser's storage is full. Not kept after you close this page: { $things }. Delete some games to make room.
unkept-games =
    { $games ->
        [one] the latest moves of { $games } game
       *[other] the latest moves of { $games } games
    }
unkept-drafts =
    { $drafts ->
        [one] { $drafts } draft
       *[other] { $drafts } drafts
    }
unkept-pack = the pack { $name }
unkept-progress = your latest results and stars
unkept-settings = your settings
download-it = Download it
delete-it = Delete it
back-up = Back up everything
backup-note = A backup holds every game, pack and draft. Open file merges it back, here or on another device.
backup-warning = This browser may clear these if you stay away for a week or more. A backup keeps them, and Open file merges it back.
backup-incomplete = The browser would not let Parlour read your stored games, so this backup has only those of this visit. Keep your older backups.
backup-merging = Merging the backup…
backup-merged = The backup is merged. Games added: { $added }. Games already here: { $known }. Levels, lessons and results added: { $progress }.
backup-partly-unreadable = Items in the backup that are damaged or too large, and were left out: { $unreadable }.
backup-too-large = it is a backup larger than 100 MB.
backup-newer = it is a backup from a newer version of Parlour, so update Parlour to open it.
backup-damaged = the backup is cut off or damaged.
backup-broken = the backup is cut off or damaged at line { $line }, column { $column }.

## Files and links

link = Link
link-title = Copy this link
paste-a-link = Paste a link
open-link = Open the link
share-opened = If the link did not go, you can copy it.
share-cancelled = Nothing was sent.
copy-link = Copy the link
link-copied = Link copied. It holds the start and every move, and opens with people on both sides.
puzzle-link-copied = Link copied. It opens this puzzle from its start.
link-refused = This link could not be opened: { $reason }
file-refused = { $name } could not be opened: { $reason }
paste-refused = The pasted text could not be opened: { $reason }
open-in-editor = Open it in the editor
pack-refused = The pack of levels could not be opened: { $reason }
pack-gone = it is no longer stored, so open its file again.
pasted-text = Pasted text
import-title = Is this the level?
import-notes = { $name }. { $notes }
import-level = Level
import-level-of = Level { $level } of { $levels }
import-level-passed = Level { $level } of { $levels } ✓
import-flip = Flip
import-add = Add an empty tube
import-remove = Remove the added tube
import-play = Play this level
import-refused = That cannot be done: { $reason }
note-skipped =
    { $more ->
        [0] Skipped line { $line } ("{ $text }") as not part of the board.
       *[other] Skipped line { $line } ("{ $text }") and { $more } more as not part of the board.
    }
note-unknown-pieces = Each "?" was taken for a hidden ball.

## Why a file is refused. These are clauses.

read-reason = { $clause }.
read-place = line { $line }, column { $column }: { $clause }
read-in-level = in level { $level }, { $clause }
read-in-mode = in “{ $mode }”, { $clause }
read-in-answer = in answer { $number }, { $clause }
read-unknown-mode = it is of a way to play that this version does not know: “{ $mode }”
read-mode-unfit = the board is not one that can be played in this way
read-too-many-variations = its variations have more than 200,000 moves in all
read-stored-damaged = it is damaged
read-not-unicode = this is not Unicode text. Save the file as UTF-8, and open it again
read-in-variation = in variation { $number }, { $clause }
read-in-start = in the start, { $clause }
read-example = A { $game } board looks like this:
read-too-large = it is larger than 2 MB
read-too-deep = its JSON is nested more than 16 deep
read-too-many-moves = it has more than 10,000 moves
read-too-many-levels = it has more than 5,000 levels
read-too-many-lines = it has more than { $most } lines, which no board has
read-too-many-cells = it has more than { $most } cells in a row, which no board has
read-not-text = it is not a text file (save a spreadsheet as CSV first)
picture-too-large = it is a picture larger than 30 MB
picture-too-many-pixels = it is a picture of more than 40 million pixels
picture-damaged = the picture is cut off or damaged
picture-no-game = no level can be seen in the picture, and no Connect Four board
picture-unmeasured = the size of the board in the picture is not certain; open the picture on the page to confirm it
picture-unknown-format = this kind of picture cannot be read here; take a screenshot of it, or save it as PNG or JPEG
picture-reader-not-loaded = the part of Parlour that reads pictures could not be loaded; check your connection and try again.
read-no-board = there is no board in it
read-unknown-layout = there is no board in it, or its layout is not one that Parlour knows
read-two-boards = it has one board under "{ $first }" and another under "{ $second }"; keep only the one you mean
read-two-links = it has links to several games; open one at a time
read-other-game = it holds a board of { $game }
read-two-games = it reads both as { $first } and as { $second }; choose the game first
read-newer-version = it was made by a newer version of Parlour (format { $version }), so update Parlour to open it
read-damaged-link = the link is cut off or has been altered, so ask for it again
read-uneven-row =
    { $cells ->
        [one] this row has { $cells } cell where the others have { $usual }
       *[other] this row has { $cells } cells where the others have { $usual }
    }
read-empty-row = this row is empty
read-json-broken =
    { $is_cut_off ->
        [yes] its JSON is broken (it ends too soon)
       *[no] its JSON is broken (check the commas, quotes and brackets here)
    }
read-json-too-many-objects = its JSON has more than 100,000 objects
read-no-version = the saved game has no format version
read-backup = it is a backup of many games, which only Open file on the page can merge
read-saved-game-damaged = the saved game is damaged ("{ $field }" is missing or wrong)
read-place-past-end = its place, { $place }, is past the last move
read-unplayable = move { $number } ("{ $text }") cannot be played: { WITHOUT_STOP($why) }

## The typed dialogue. The commands themselves are the same in every language.

typed-play = Typed play
transcript = Transcript
command = Command
command-placeholder = Type a move, or help
typed-commands = Also: undo, redo, board, hint, help. To stop and save the board: 0,0=E (or quit).
typed-key = On the board: { $symbols }.
typed-symbol = { $symbol } is { $name }
typed-stuck = No moves left. Undo a move, or start again.
typed-hint = Hint: { $hint }
typed-hint-move = Hint: { $hint } Type { $notation }
typed-saved = Saving { $file }...done
typed-goodbye = Au revoir!
typed-not-entered = Stopped there. Entries left out: { $left }.

## The terminal

terminal-in-file = { $file }: { $reason }
terminal-on-line = line { $line }: { $reason }
terminal-game-over = the game is over, so there is no move
terminal-computer-plays = The computer plays { $notation }
terminal-cannot-write = cannot write { $file }: { $reason }. The board is printed above.
terminal-first-level = Playing the first of { $levels } levels.
terminal-flipped = Then turned each tube upside down, as --flip asks.
terminal-may-flip = If it is upside down, add --flip.
terminal-side-cannot-move = --turn: that side has no move on this board
terminal-unknown-pieces = some of its balls are unknown, so it cannot be played; for advice, give its line to: parlour solve { $game }
terminal-bad-lines = Lines with errors: { $lines }
terminal-book-damaged = going on without the hint data, which is damaged
terminal-no-interrupts = Ctrl-C will not save the game
terminal-no-randomness = this system gives no random numbers, so add --seed
system-not-found = there is no such file or folder
system-not-allowed = permission is denied
system-is-a-folder = that is a folder
system-disk-full = the disk is full
usage-no-turn = --turn is only for three-musketeers
usage-no-flip = --flip is only for Ball Sort boards
usage-no-opponent = { $game } is for one player, so the computer has no side; try: parlour solve { $game }
usage-no-such-rule = --{ $rule } is only for { $games }
usage-size-refused = --size: { $reason }
usage-bad-size = "{ $value }" is not a size. Write a size as 7x6.
usage-bad-value = "{ $value }" will not do for { $argument }. See --help.
usage-not-a-choice = "{ $value }" will not do for { $argument }. The possible values are { $values }.
usage-missing = { $argument } is needed. See --help.
usage-unexpected = { $argument } was not expected here. See --help.
help-parlour = Play and solve Three Musketeers, Ball Sort and Connect Four.
help-usage = Usage:
help-commands = Commands
help-heading =
    { $is_option ->
        [yes] Options
       *[no] Arguments
    }
help-with-values = { $help } [{ $values }]
help-play = Play a game by typing moves, against a person or the computer
help-play-details =
    The board is saved as out-FILE, beside FILE, when the game ends or you stop it with 0,0=E,
    Ctrl-C or the end of input.
help-check = Say which game a file holds, and print each position in it on one line
help-check-details = Anything that had to be assumed goes to standard error.
help-solve = Read one position a line, and print it with its exact result
help-solve-details =
    In connect-four a position is the columns played, as in 4453, or "-" for the empty board. The
    result is a score for the side to move: 0 is a draw, above 0 a win and below 0 a loss. A win
    with the winner's last disc counts 1, and each disc sooner counts 1 more.

    In three-musketeers the result is the winner, m or c, and the moves of both sides to the end.
    In ball-sort it is the fewest moves, or "unsolvable". "parlour check FILE" prints a file's
    position as one line.

    What is not proven is "?", or "<=N" if a solution is known.
help-move = Read one position a line, and print it with the computer's move
help-move-details =
    Positions are written as for "solve". Each answer is printed at once, so a program can play
    over a pipe. A finished game gets the answer "error".
help-help = Print help
help-version = Print the version
help-lang = The language to speak, if not English
help-game = Which game
help-preferred-game = The game to choose if the file could be of several
help-file-to-play = A board or a saved game to start from
help-file-to-check = A board, a pack of levels, a saved game, or a picture of Ball Sort or Connect Four
help-size-to-play = The size of a new board (columns x rows, or tubes x height), or of a file's list of columns
help-size-to-solve = The size of the board for Connect Four's lists of columns
help-seed = Gives the same Ball Sort deal, or the same computer's moves, every time
help-seed-to-move = Gives the same move in a position every time
help-difficulty = How well the computer plays
help-computer = Play against the computer, which takes the second side
help-second = Take the second side yourself
help-turn = Who is to move in Three Musketeers: the Musketeers or the Cardinal
help-flip = Turn the tubes of a Ball Sort file upside down
help-moves = Add MOVE:RESULT for each legal move
help-no-book = Search without the built-in hint data
help-plan = Add the plan by which the side that has just moved wins or draws, if one is found

## Three Musketeers

three-musketeers-title = Three Musketeers
three-musketeers-blurb = Three swordsmen must keep capturing, while the Cardinal’s men lure them into one line.
three-musketeers-rule-1 = The red Musketeers move first. One steps up, down, left or right onto a soldier and takes him. They must capture if they can.
three-musketeers-rule-2 = Then the Cardinal steps one ivory soldier onto an empty square beside it.
three-musketeers-rule-3 = The Cardinal wins as soon as the three Musketeers share a row or a column. A ring marked “!” warns of such a capture.
three-musketeers-rule-4 = The Musketeers win if no soldier is beside them on their turn, or if the Cardinal cannot move.
three-musketeers-side =
    { $side ->
       *[first] Musketeers
        [second] Cardinal
    }
three-musketeers-goal =
    { $side ->
       *[first] Goal: have nobody to capture
        [second] Goal: get the three in one line
    }
three-musketeers-to-move =
    { $side ->
       *[first] Musketeers to move
        [second] Cardinal to move
    }
three-musketeers-to-win =
    { $side ->
       *[first] Musketeers
        [second] Cardinal
    } to move and win in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
three-musketeers-winning =
    { $side ->
       *[first] Musketeers winning
        [second] Cardinal winning
    }
three-musketeers-won =
    { $side ->
       *[first] The Musketeers win!
        [second] Cardinal Richelieu's men win!
    }
three-musketeers-give-turn =
    { $side ->
       *[first] Give the move to the Musketeers
        [second] Give the move to the Cardinal
    }
three-musketeers-musketeer = Musketeer
three-musketeers-soldier = soldier
three-musketeers-move = { $from } to { $to }
three-musketeers-soldiers-left =
    { $soldiers ->
        [one] { $soldiers } soldier left.
       *[other] { $soldiers } soldiers left.
    }
three-musketeers-in-line = The three Musketeers are in one line.
three-musketeers-no-soldiers = No soldier is left.
three-musketeers-out-of-reach = No Musketeer has a soldier beside him.
three-musketeers-no-steps = No soldier can step.
three-musketeers-odds = With perfect play the Cardinal wins from the start, so the Musketeers can only last until he makes a mistake.
three-musketeers-reason =
    { $motif ->
        [only-lining-captures] leaves only captures that put the Musketeers in one line
        [one-capture] leaves the Musketeers only one capture
        [one-safe-capture] leaves only one capture that keeps the Musketeers out of one line
        [one-step-from-line] leaves the Musketeers one step from standing in one line
        [out-of-reach] takes the Musketeers out of reach of every soldier
        [only-safe-capture] makes the only capture that keeps the Musketeers out of one line
        [further-from-line] takes the Musketeers further from standing in one line
        [no-soldier-beside] takes a Musketeer where no soldier is beside him
        [keeps-choice] keeps a choice of safe captures, whatever the reply
        [keeps-distance] brings the Musketeers no nearer to one line, though another capture would
        [fewest-at-hand] leaves the fewest soldiers near the Musketeers
        [every-capture-nears] leaves only captures that bring the Musketeers nearer to one line
        [prepares-one-capture] prepares to leave the Musketeers one safe capture on their turn after this
        [shuts-way-out] takes away the capture that led the Musketeers further from one line
        [fewer-captures] leaves the Musketeers fewer captures to choose from
        [fewest-captures] leaves the Musketeers as few safe captures as can be
        [brings-soldier] brings a soldier near enough to be the next bait
        [more-at-hand] leaves more soldiers near the Musketeers than it had to
        [allows-same-distance] offers a capture that brings the Musketeers no nearer to one line
        [more-captures] leaves the Musketeers more safe captures than it had to
        [lures-from-soldiers] lets a Musketeer capture where fewer soldiers are near to lure him on
        [allows-only-lining] lets the Cardinal leave only captures that put the Musketeers in one line
        [nearer-to-line] brings the Musketeers nearer to standing in one line
        [allows-one-capture] lets the Cardinal leave the Musketeers only one safe capture
        [no-capture] leaves the Musketeers nobody to capture
        [allows-escape] lets the Musketeers step out of reach
        [allows-further] lets the Musketeers move further from standing in one line
        [leaves-choice] leaves the Musketeers a choice of safe captures
       *[lines-up] puts all three Musketeers in one line
    }
three-musketeers-theme =
    { $motif ->
        [one-capture] the forced capture
        [one-safe-capture] one safe capture
        [only-lining-captures] every capture puts the Musketeers in one line
       *[out-of-reach] out of reach
    }
three-musketeers-idea =
    { $idea ->
       *[moves] How the pieces move
        [line] Never three in one line
        [one] Two in a line
        [two] The only capture
        [three] Leading step by step
        [feed] Giving up a soldier
        [apart] Keeping apart
        [corner] Eating towards an empty corner
        [escape] Step out of reach
        [choice] Keeping a choice
    }
three-musketeers-replies =
    { $side ->
        [first] The Musketeers reply: { $move_name }.
       *[second] The Cardinal replies: { $move_name }.
    }
three-musketeers-story-turned =
    { $side ->
        [first] The Musketeers lost the game with move { $number } ({ $move_name }).
       *[second] The Cardinal lost the game with move { $number } ({ $move_name }).
    }
three-musketeers-story-losing =
    { $side ->
        [first] The Musketeers have been losing since move { $number } ({ $move_name }), if the Cardinal plays best.
       *[second] The Cardinal has been losing since move { $number } ({ $move_name }), if the Musketeers play best.
    }
three-musketeers-story-winning =
    { $side ->
        [first] The Musketeers had a forced win { $since }, and never let it go.
       *[second] The Cardinal had a forced win { $since }, and never let it go.
    }
three-musketeers-story-plan =
    { $side ->
        [first] { CAPITALISED($since) } nothing could be done: the Musketeers could force every reply to the end.
       *[second] { CAPITALISED($since) } nothing could be done: the Cardinal could force every capture to the end.
    }
three-musketeers-march =
    { $side ->
        [first] The Musketeers cannot be stopped now. Follow the numbers: each step of the Cardinal's is forced, since any other loses at once.
       *[second] The Cardinal cannot be stopped now. Follow the numbers: each capture is forced, as the Musketeers never have a safe choice.
    }
three-musketeers-course-part =
    { $number ->
        [30] As the Musketeers
       *[other] From { $number } soldiers
    }
three-musketeers-ending-as =
    { $side ->
        [first] An ending as the Musketeers
       *[second] An ending as the Cardinal
    }
three-musketeers-banner = { "*** The Three Musketeers Game ***" }
three-musketeers-instructions =
    The Musketeers (M) move onto soldiers (o) and capture them. Soldiers move onto empty squares.
    The Cardinal wins when the three Musketeers stand in one row or column.
    The Musketeers win when they have nobody to capture, or the Cardinal cannot move.
    Rows are A-E and columns are 1-5. The directions are L, R, U and D: left, right, up and down.
    Type a move as row,column=direction. For example, A,5=L moves the top right Musketeer left.
three-musketeers-prompt =
    { $side ->
       *[first] Give the Musketeer's move
        [second] Give the enemy's move
    }
three-musketeers-bad-shape = Type a move as row,column=direction, such as A,5=L.
three-musketeers-bad-row = The row must be a letter from A to E.
three-musketeers-bad-column = The column must be a number from 1 to 5.
three-musketeers-bad-direction = The direction must be L, R, U or D.
three-musketeers-cannot-move = You can't move there! { $why }
three-musketeers-empty-square = That square is empty.
three-musketeers-other-side = That piece belongs to the other side.
three-musketeers-off-board = This move gets out of the board or it's a wrong move. Stay on the board.
three-musketeers-not-one-step = A piece goes one step up, down, left or right.
three-musketeers-no-capture = A Musketeer must take a soldier.
three-musketeers-blocked = A soldier needs an empty square.
three-musketeers-turn-worked-out =
    { $side ->
       *[first] Worked out from the board: the Musketeers to move.
        [second] Worked out from the board: the Cardinal to move.
    }
three-musketeers-other-mark = Read { $mark } as a Musketeer, since there are three.
three-musketeers-turn-lost-in-terminal =
    { $side ->
       *[first] This board file will open with the Musketeers to move. To keep the turn, open it with --turn c.
        [second] This board file will open with the Cardinal to move. To keep the turn, open it with --turn m.
    }
three-musketeers-wrong-size =
    the board has { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } of { $columns ->
        [one] { $columns } square
       *[other] { $columns } squares
    }; it needs { $size } of { $size }
three-musketeers-wrong-count =
    { $count ->
        [0] no Musketeers
        [1] one Musketeer
        [2] two Musketeers
        [4] four Musketeers
       *[other] { $count } Musketeers
    }; three are needed
three-musketeers-unclear-zero = "0" on { $square } could be a soldier or an empty square; write o or a dot
three-musketeers-unknown-piece = unknown piece "{ $piece }" on { $square }; use M, o or a dot
three-musketeers-bad-side = only the side to move, m or c, may follow the rows

## Ball Sort

ball-sort-title = Ball Sort
ball-sort-blurb = A quiet puzzle for one. Give each colour a tube of its own, in as few moves as you can.
ball-sort-rule-1 = Tap a tube to lift its top ball, and another tube to drop it. Or drag it across.
ball-sort-rule-2 = A colour goes on the same colour, or in an empty tube.
ball-sort-rule-3 = You win when every tube is empty, or full of one colour. Every new deal can be solved.
ball-sort-rule-pour = Here a move pours: all the top balls of one colour go together, or as many as fit.
ball-sort-move-takes =
    { $pours ->
        [yes] All of the top colour moves together.
       *[no] One ball moves at a time.
    }
ball-sort-pour-question = A move takes
ball-sort-one-ball = One ball a move
ball-sort-whole-run = Pour the whole run
ball-sort-pour-help = In Ball Sort, a move takes the whole run of one colour, or as much as fits
ball-sort-hidden-balls = Hidden balls
ball-sort-hidden-help = In Ball Sort, a ball is hidden until it has been in the top run of its tube
ball-sort-with-hidden = { $size }, hidden balls
ball-sort-unknown-ball = hidden
ball-sort-rule-hidden = A hidden ball turns over when it is uncovered, and stays seen if you restart.
ball-sort-mystery-how = Uncover a "?" to see its colour.
ball-sort-hint-stuck = No hidden colour can be reached from here. Restart: the colours that you have seen stay seen.
ball-sort-name-it-first = An unknown ball is on top of a tube, so its colour is needed first.
ball-sort-unknown-on-top = the top ball of tube { $tube } is hidden, and only balls under another can be
ball-sort-unknown-total = with the hidden ones, the number of balls is { $balls }, which does not fill tubes of { $height }
ball-sort-unknown-colours = the number of colours would be { $known }, but the balls are enough for only { $most }
ball-sort-locked-tubes = it has locked tubes, which Parlour does not play yet
ball-sort-survey-question =
    { $moves ->
        [0] What appeared in tube { $tube }?
       *[other] What then appears in tube { $tube }?
    }
ball-sort-survey-remembered = There is no way on from here. Parlour remembers every ball that you have seen.
ball-sort-survey-all-known = Every ball is known
ball-sort-survey-too-many = that cannot be: this colour, { $colour }, already has all of its { $height } balls
ball-sort-survey-other-picture = that picture does not agree with the moves so far
ball-sort-survey-out-of-turn = that answer does not fit this step
ball-sort-coaching =
    { $moves ->
        [0] Tap a tube to lift its top colour. Then tap where the arrow points.
        [1] A colour goes on the same colour, or in an empty tube.
       *[other] Give each colour a tube of its own.
    }
ball-sort-offer-tube = Extra tube, for a star
ball-sort-tube-in-bar = Tube
ball-sort-cost-of-tube = The extra tube has cost a star.
ball-sort-one-more-tube =
    { $would_do ->
        [yes] With one more tube it can.
       *[no] One more tube would not be enough.
    }
ball-sort-offer-tube-and-solve = Add a tube and solve it
ball-sort-tubes = Tubes
ball-sort-height = Height
ball-sort-easy = Easy
ball-sort-medium = Medium
ball-sort-hard = Hard
ball-sort-expert = Expert
ball-sort-size = { $columns } tubes of { $rows }
ball-sort-with-pour = { $size }, pouring
ball-sort-to-solve = Sort it in { $moves } moves: { $made } made
ball-sort-solved-in =
    { $moves ->
        [one] Sorted in { $moves } move.
       *[other] Sorted in { $moves } moves.
    }
ball-sort-solved-late = Sorted, but not in the fewest moves
ball-sort-solved = You won!
ball-sort-chart-solved = Sorted
ball-sort-progress = { $sorted } of { $colours } colours sorted.
ball-sort-reason =
    { $motif ->
        [frees-tube] frees a tube
        [completes] completes a tube
        [uncovers] uncovers a colour that another tube can take
        [digs] uses an empty tube to dig for the colour below
        [no-moves] leaves no move at all
        [changes-nothing] only swaps one tube for another
        [last-space] uses the last empty tube
        [buries] buries a colour that is needed in another tube
       *[joins] puts a colour with its own
    }
ball-sort-theme =
    { $motif ->
        [frees-tube] freeing a tube
        [uncovers] uncovering the next colour
       *[completes] completing tubes
    }
ball-sort-idea =
    { $idea ->
       *[moves] Moving a ball
        [empty] The empty tube
        [free] Free a tube
        [uncover] Look underneath
        [bury] Do not bury what you need
        [last] The last empty tube
        [pour] Pouring
    }
ball-sort-tube = Tube { $tube }
ball-sort-move = Tube { $from } to { $to }
ball-sort-move-in-full = { $colour }, tube { $from } to { $to }
ball-sort-symbol = "{ $symbol }"
ball-sort-colour =
    { $paint ->
       *[red] red
        [blue] blue
        [yellow] yellow
        [green] green
        [purple] purple
        [orange] orange
        [light-blue] light blue
        [pink] pink
        [white] white
        [black] black
        [light-green] light green
        [brown] brown
        [gray] gray
        [dark-blue] dark blue
        [dark-green] dark green
        [magenta] magenta
        [teal] teal
        [dark-red] dark red
        [light-purple] light purple
        [olive] olive
        [beige] beige
        [salmon] salmon
        [cyan] cyan
    }
ball-sort-banner = { "*** Ball Sort ***" }
ball-sort-instructions =
    Give each symbol a tube of its own. A ball goes on the same symbol, or in an empty tube.
    Type the tube to lift from, then the tube to drop in, or both at once: 1 3.
ball-sort-prompt-source = Enter what:
ball-sort-prompt-target = Enter where:
ball-sort-you-won = YOU WON
ball-sort-congratulations = Congratulations! You won!
ball-sort-bad-shape = Type the tube to lift from and the tube to drop in, such as 1 3.
ball-sort-no-such-tube = There is no such tube. Choose one from 1 to { $tubes }.
ball-sort-same-tube = That is the same tube. Choose two different ones.
ball-sort-empty-source = That tube is empty.
ball-sort-other-colour = MUST BE SAME: a ball goes on its own colour, or in an empty tube.
ball-sort-full-target = That tube is full.
ball-sort-assumed-bottom-first = Assumed that each tube is listed from the bottom.
ball-sort-assumed-top-first = Assumed that each tube is listed from the top.
ball-sort-assumed-columns = Assumed that each column is a tube, with its top in the first row.
ball-sort-only-top-first = Read each tube from the top, which is the only way up that is legal.
ball-sort-only-bottom-first = Read each tube from the bottom, which is the only way up that is legal.
ball-sort-added-tubes = Added two empty tubes, as the file has none.
ball-sort-wrong-tubes = a board has 3 to { $most } tubes, not { $tubes }
ball-sort-wrong-height = a tube is 2 to { $most } balls high, not { $height }
ball-sort-mixed-heights = the tubes have different heights, and Parlour plays only tubes of one height
ball-sort-cannot-deal = a new deal has 4 to 16 tubes (2 to 14 colours), not { $tubes }
ball-sort-no-deal = no solvable deal of this size turned up in time; try a smaller one
ball-sort-no-balls = there are no balls
ball-sort-too-many-colours = there are more than { $most } colours
ball-sort-floating = a ball in tube { $tube } is floating, with nothing under it
ball-sort-tally =
    { $count ->
        [1] one { $colour } ball
        [2] two { $colour } balls
        [3] three { $colour } balls
        [4] four { $colour } balls
        [5] five { $colour } balls
       *[other] { $count } { $colour } balls
    }
# $tallies is a list of ball-sort-tally, for the first three of the $colours that are wrong.
ball-sort-wrong-counts =
    { $has_more ->
        [yes] { $tallies }, and more
       *[no] { $tallies }
    }; { $needed ->
        [2] two
        [3] three
        [4] four
        [5] five
       *[other] { $needed }
    } { $colours ->
        [one] are needed
       *[other] of each are needed
    }
ball-sort-bad-colour = "{ $name }" cannot be a colour
ball-sort-long-colour = the name of the colour "{ $name }" is longer than { $most } bytes
ball-sort-overfull = tube { $tube } has more than { $height } places
ball-sort-level-too-large = a level has at most { $tubes } tubes of { $height } balls
ball-sort-wrong-tube-count = the count says { $full } full tubes, but { $written } follow
ball-sort-lines-or-columns = it reads both with a tube a line ({ $by_lines }) and with a tube a column ({ $by_columns }); save the one you mean as the file's only line
ball-sort-expected-height = expected the height of a tube
ball-sort-expected-tubes = expected tubes after the height
ball-sort-expected-end = expected nothing after the tubes but "pour"
ball-sort-expected-fewer = expected at most { $most } tubes
ball-sort-expected-balls = expected balls, or - for an empty tube
ball-sort-expected-name = expected a colour's symbol and its name
ball-sort-picture-is-this-it = Is this your level?
ball-sort-picture-hidden = Only part of the level was read
ball-sort-picture-fill-in = Not every place could be read as a ball in a tube. Choose a colour, then tap its places.
ball-sort-picture-no-board = No level was found
ball-sort-picture-enter-by-hand = Try a screenshot of the whole level, or choose a colour and tap its places.
ball-sort-picture-partial = not every place in the picture could be read as a ball in a tube
ball-sort-picture-doubtful = a colour in tube { $stack } is doubtful; open the picture on the page to confirm it

## Connect Four

connect-four-title = Connect Four
connect-four-blurb = Drop discs, set traps, and be the first with four in a row.
connect-four-rule-1 = Take turns to drop a disc into a column. Red X goes first.
connect-four-rule-2 = Four of your discs in a row win: across, up or on a diagonal.
connect-four-rule-3 = A full board with no such row is a draw.
connect-four-columns = Columns
connect-four-rows = Rows
connect-four-small = Small
connect-four-classic = Classic
connect-four-large = Large
connect-four-side =
    { $side ->
       *[first] Red
        [second] Yellow
    }
connect-four-goal =
    { $side ->
       *[first] Four red X
        [second] Four yellow O
    }
connect-four-to-move =
    { $side ->
       *[first] Red to move
        [second] Yellow to move
    }
connect-four-to-win =
    { $side ->
       *[first] Red
        [second] Yellow
    } to move and win in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
connect-four-winning =
    { $side ->
       *[first] Red winning
        [second] Yellow winning
    }
connect-four-won =
    { $side ->
       *[first] Red wins!
        [second] Yellow wins!
    }
connect-four-disc =
    { $side ->
       *[first] red X
        [second] yellow O
    }
connect-four-column = Column { $column }
connect-four-under-way = The first with four in a row wins.
connect-four-in-a-row =
    { $way ->
        [across] Four in a row, side by side.
        [up] Four in a row, straight up.
        [diagonal] Four in a row, on a diagonal.
       *[many] Four in a row, and more.
    }
connect-four-board-full = The board is full.
connect-four-reason =
    { $motif ->
        [blocks] blocks four in a row
        [two-threats] makes two threats at once, and only one can be blocked
        [seven-trap] springs a 7 trap: a row and a diagonal with one threat above the other
        [stacked-threats] makes two threats, one above the other
        [begins-sequence] begins a forced sequence of threats
        [no-safe-reply] { $side ->
            [first] leaves Yellow only moves that lose
           *[second] leaves Red only moves that lose
        }
        [stops-two-threats] { $side ->
            [first] stops Yellow from making two threats
           *[second] stops Red from making two threats
        }
        [stops-sequence] stops a forced sequence
        [odd-threat] makes a threat on an odd row, which suits red
        [even-threat] makes a threat on an even row, which suits yellow
        [only-safe-move] keeps out from under a threat, as no other move does
        [follow-up] sets up a win by answering every move in the same column
        [forces-block] threatens four in a row, which forces the reply
        [prepares-two-threats] prepares two threats at once
        [prepares-sequence] prepares a forced sequence of threats
        [lasting-threat] { $side ->
            [first] makes a threat that Yellow must not play under
           *[second] makes a threat that Red must not play under
        }
        [stops-threat] { $side ->
            [first] takes the place where Yellow would make a threat
           *[second] takes the place where Red would make a threat
        }
        [keeps-threat] waits, and keeps a threat on a good row
        [builds-threat] builds towards a threat on a good row
        [keeps-clear] { $side ->
            [first] keeps out from under Yellow's threat
           *[second] keeps out from under Red's threat
        }
        [misses-win] passes up four in a row
        [misses-block] { $side ->
            [first] leaves Yellow's four open
           *[second] leaves Red's four open
        }
        [under-threat] { $side ->
            [first] plays under Yellow's threat
           *[second] plays under Red's threat
        }
        [allows-two-threats] { $side ->
            [first] lets Yellow make two threats
           *[second] lets Red make two threats
        }
        [allows-sequence] { $side ->
            [first] lets Yellow begin a forced sequence
           *[second] lets Red begin a forced sequence
        }
        [spoils-threat] spoils its own threat on a good row
       *[wins] makes four in a row
    }
connect-four-theme =
    { $motif ->
        [begins-sequence] a forced sequence
        [no-safe-reply] no safe move left
        [seven-trap] the 7 trap
        [stacked-threats] two threats, one above the other
       *[two-threats] two threats at once
    }
connect-four-idea =
    { $idea ->
       *[drop] Dropping a disc
        [four] Up and diagonal
        [block] Block a threat
        [under] Never under a threat
        [double] Two threats at once
        [stacked] Stacked threats
        [seven] The 7 trap
        [forcing] Forcing moves
        [rows] Odd and even threats
        [top] Answering on top
        [pairs] Pairs
        [first] The centre and the first moves
        [yellow] Defending as Yellow
    }
connect-four-replies =
    { $side ->
        [first] Red replies: { $move_name }.
       *[second] Yellow replies: { $move_name }.
    }
connect-four-story-turned =
    { $side ->
        [first] { $is_lost ->
            [yes] Red lost the game with move { $number } ({ $move_name }).
           *[no] Red let the win go with move { $number } ({ $move_name }), and then it was a draw with best play.
        }
       *[second] { $is_lost ->
            [yes] Yellow lost the game with move { $number } ({ $move_name }).
           *[no] Yellow let the win go with move { $number } ({ $move_name }), and then it was a draw with best play.
        }
    }
connect-four-story-losing =
    { $side ->
        [first] Red has been losing since move { $number } ({ $move_name }), if Yellow plays best.
       *[second] Yellow has been losing since move { $number } ({ $move_name }), if Red plays best.
    }
connect-four-story-winning =
    { $side ->
        [first] Red had a forced win { $since }, and never let it go.
       *[second] Yellow had a forced win { $since }, and never let it go.
    }
connect-four-story-plan =
    { $side ->
        [first] { CAPITALISED($since) } nothing could be done: Red had a plan that answers every move.
       *[second] { CAPITALISED($since) } nothing could be done: Yellow had a plan that answers every move.
    }
connect-four-plan =
    { $side ->
        [first] { $wins ->
            [yes] Red cannot be stopped now, and need only block fours and answer on top.
           *[no] Red cannot lose now, and need only block fours and answer on top.
        }
       *[second] { $wins ->
            [yes] Yellow cannot be stopped now, and need only block fours and answer on top.
           *[no] Yellow cannot lose now, and need only block fours and answer on top.
        }
    }
connect-four-plan-pairs =
    { $side ->
        [first] { $pairs ->
            [1] But if Yellow takes one of the two joined places, Red takes the other.
           *[other] But if Yellow takes one place of a joined pair, Red takes the other if it can be played.
        }
       *[second] { $pairs ->
            [1] But if Red takes one of the two joined places, Yellow takes the other.
           *[other] But if Red takes one place of a joined pair, Yellow takes the other if it can be played.
        }
    }
connect-four-plan-spares =
    { $side ->
        [first] { $count ->
            [1] With no room on top, Red plays in column { $columns }.
           *[other] With no room on top, Red plays in the first open column of { $columns }.
        }
       *[second] { $count ->
            [1] With no room on top, Yellow plays in column { $columns }.
           *[other] With no room on top, Yellow plays in the first open column of { $columns }.
        }
    }
connect-four-plan-under-threat =
    { $side ->
        [first] The longest defence ends with Yellow playing under the threat in column { $column }.
       *[second] The longest defence ends with Red playing under the threat in column { $column }.
    }
connect-four-plan-goal = The longest defence ends with the dotted four.
connect-four-course-part =
    { $number ->
        [8] As Yellow: beating a start at the side
        [9] As Yellow: a draw after column 3 or 5
        [10] As Yellow: holding out after the centre
       *[other] Yellow answers in column { $number }
    }
connect-four-ending-as =
    { $side ->
        [first] An ending as Red
       *[second] An ending as Yellow
    }
connect-four-banner = { "*** Connect Four ***" }
connect-four-instructions =
    Player 1 is X and player 2 is O. Four in a row wins: across, up or on a diagonal.
    Type a column's number to drop a disc into it.
connect-four-prompt = Player { $player }, enter your move (1-{ $columns }):
connect-four-player-won = Player { $player } wins!
connect-four-not-a-number = That is not a column number.
connect-four-no-such-column = There is no such column. Choose one from 1 to { $columns }.
connect-four-column-full = That column is full.
connect-four-starter = { $mark } began, so it is player 1, shown as X.
connect-four-assumed-starter = Assumed that { $mark } began. It is player 1, shown as X.
connect-four-read-as-columns = Read as the columns played on a { $size } board, counted from { $first }.
connect-four-read-by-columns = Read each line as a 7×6 board, column by column from the bottom.
connect-four-bottom-row-first = Read with the bottom row first, which is the only way up that is legal.
connect-four-other-row = it is of a game won by { $length } in a row, and Parlour plays only four in a row
connect-four-other-size = it says that the board is { $size }, but the board in it is of another size
connect-four-wrong-turn = { $mark } is named as the side to move, but has one disc more already
connect-four-wrong-square = the disc would land in row { $row } from the bottom
connect-four-two-empties = either "{ $first }" or "{ $second }" could be the empty places; write those as dots
connect-four-wrong-size = the board is { $columns }×{ $rows }; it must be from 4×4 to 20×20
connect-four-wrong-counts = the disc counts are impossible: player 1 has { $first } and player 2 has { $second }, but player 1 must have the same number or one more
connect-four-two-winners = both players have four in a row
connect-four-move-after-win = the disc counts show a move after this four in a row
connect-four-floating = a disc in column { $column } is floating, with nothing under it
connect-four-picture-is-this-it = Is this your board?
connect-four-picture-no-board = No board was found
connect-four-picture-enter-by-hand = Mark its corners in the picture, or choose a colour and tap its places.
connect-four-picture-hidden = Some discs were misread
connect-four-picture-fill-in = No game can lead to this board. Choose a colour and tap its places, or mark the corners.
connect-four-picture-whose-move = Red always begins here, so if Yellow is to move, the colours are swapped.
connect-four-picture-recoloured = The side that began is shown as Red.
connect-four-picture-partial = the discs that can be seen in the picture make no legal board; open the picture on the page to correct it
connect-four-picture-doubtful = a place in column { $stack } is doubtful; open the picture on the page to confirm it
connect-four-picture-assumed = both sides have the same number of discs, so the owner of the lowest, leftmost disc was taken to have begun
connect-four-unknown-piece = unknown piece "{ $piece }"; this board uses { $first }, { $second } and a dot
connect-four-after-rows = nothing may follow the rows
