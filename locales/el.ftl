# Το Parlour στα ελληνικά. Translated by a model: see docs/languages.md for how to correct it.

language-name = Ελληνικά

## Starting up

motto = Τρία παλιά παιχνίδια, και η ακριβής αλήθεια για κάθε κίνηση.
page-description = Οι Τρεις Σωματοφύλακες, Μπάλες σε Τάξη και Τέσσερα στη Σειρά, με ακριβείς υποδείξεις, ανασκοπήσεις και γρίφους. Λειτουργεί και χωρίς σύνδεση.
boot-failed = Το Parlour δεν ξεκίνησε. Χρειάζεται σύγχρονο πρόγραμμα περιήγησης, με ενεργά τα JavaScript και WebAssembly. Αν έχετε τέτοιο, ελέγξτε τη σύνδεσή σας και φορτώστε ξανά τη σελίδα.
boot-from-file = Αν το ανοίξατε ως αρχείο, χρειάζεται διακομιστή: βάλτε τον φάκελό του σε έναν. Αν έχετε τον πηγαίο κώδικα, εκτελέστε το scripts/serve.
boot-too-old = Αυτό το πρόγραμμα περιήγησης είναι πολύ παλιό για το Parlour, ή έχει ανενεργό το WebAssembly. Χρειάζεται Chrome ή Edge 114, Firefox 125 ή Safari 17 (iOS 17), ή νεότερο.
new-version = Μια νέα έκδοση είναι έτοιμη. Η παρτίδα σας θα διατηρηθεί.
reload = Επαναφόρτωση
language = Γλώσσα
language-not-loaded = Η γλώσσα δεν φορτώθηκε. Ελέγξτε τη σύνδεσή σας και δοκιμάστε ξανά.
unexpected-error = συνέβη κάτι απρόσμενο.

## The home page

play-computer = Με τον υπολογιστή
two-players = Δύο παίκτες
new-deal = Νέα μοιρασιά
continue = Συνέχεια
daily-puzzle = Γρίφος της ημέρας
play-level = Παίξτε την πίστα { $level }
solve-my-level = Λύση της πίστας μου
home-promise = Ούτε λογαριασμός ούτε παρακολούθηση: οι παρτίδες σας φυλάσσονται σε αυτή τη συσκευή.
home-may-be-cleared = Αυτό το πρόγραμμα περιήγησης μπορεί να σβήσει τις παρτίδες και την πρόοδό σας.
home-back-up = Λήψη αντιγράφου ασφαλείας
offline-site = Έτοιμο για χρήση χωρίς σύνδεση.
offline-ready = Αυτό το παιχνίδι είναι έτοιμο για χρήση χωρίς σύνδεση.
offline-without-book = Παίζεται και χωρίς σύνδεση. Για ακριβείς υποδείξεις χρειάζονται δεδομένα, που κατεβαίνουν καθώς παίζετε.
licences = Άδειες χρήσης

## Buttons and menu

all-games = Όλα τα παιχνίδια
menu = Μενού
rules = Κανόνες
undo = Αναίρεση
redo = Επανάληψη
hint = Υπόδειξη
new-game = Νέα παρτίδα
restart = Από την αρχή
open-file = Άνοιγμα αρχείου
open-file-note = Ένα πλέγμα ή μια αποθηκευμένη παρτίδα. Μπορείτε και να τα σύρετε ή να τα επικολλήσετε εδώ.
download-board = Λήψη πλέγματος
download-board-note = Μόνο η θέση, ως κείμενο. Η «Λήψη παρτίδας», στο μενού, κρατά όλες τις κινήσεις.
download-game = Λήψη παρτίδας
recent-games = Πρόσφατες παρτίδες
puzzles = Γρίφοι
edit-position = Επεξεργασία θέσης
levels = Πίστες
next-level = Επόμενη πίστα
analysis = Ανάλυση
review = Ανασκόπηση
fewest-moves = Ελάχιστες κινήσεις
show-solution = Εμφάνιση λύσης
warn-of-dead-ends = Ειδοποίηση για αδιέξοδα
warn-of-blunders = Προειδοποίηση για άμεση ήττα
settings = Ρυθμίσεις
share = Κοινοποίηση
sound = Ήχος και δόνηση
sound-switch = Ήχος
emblems = Σχήματα στις μπάλες
water = Νερό
theme = Εμφάνιση
theme-light = Φωτεινή
theme-dark = Σκούρα
theme-system = Όπως το σύστημα
console = Κονσόλα
shortcuts = Συντομεύσεις πληκτρολογίου
cancel = Άκυρο
close = Κλείσιμο
close-panel = Κλείσιμο του πλαισίου
dismiss = Απόκρυψη

## Players

person = Άνθρωπος
skill =
    { $skill ->
        [gentle] Ήπιο
        [beginner] Για αρχάριους
        [easy] Εύκολο
        [medium] Μέτριο
        [hard] Δύσκολο
        [strongest] Κορυφαίο
       *[perfect] Τέλειο
    }
computer =
    { $skill ->
        [gentle] Υπολογιστής: Ήπιο
        [beginner] Υπολογιστής: Για αρχάριους
        [easy] Υπολογιστής: Εύκολο
        [medium] Υπολογιστής: Μέτριο
        [hard] Υπολογιστής: Δύσκολο
        [strongest] Υπολογιστής: Κορυφαίο
       *[perfect] Υπολογιστής: Τέλειο
    }
played-by = { $name }: ποιος παίζει
you = Εσείς
your-friend = Ο φίλος σας
name-wins = { $name } – νίκη!
name-winning = Κερδίζει: { $name }
name-to-move = { $name } παίζει
seat-score = Νίκες: { $score }

## New game

new-game-players = Παίκτες
new-game-skill = Δυσκολία
new-game-side = Η πλευρά σας
new-game-size = Μέγεθος
new-game-custom = Άλλο
new-game-deal = Αρ. μοιρασιάς
new-game-any-deal = Τυχαίος
new-game-start = Έναρξη
new-game-bad-number = { $label }: διαλέξτε ακέραιο αριθμό από { $least } έως { $most }.

## What a game is called

title-daily = Γρίφος της ημέρας, { $date }
title-easy-puzzle = Εύκολος γρίφος
title-medium-puzzle = Μέτριος γρίφος
title-hard-puzzle = Δύσκολος γρίφος
title-against-computer = Με τον υπολογιστή
title-computer-alone = Ο υπολογιστής με τον εαυτό του
title-in-pack = { $title }, πίστα { $level } από { $levels }
title-level = Πίστα { $level }
title-mystery = Πίστα μυστηρίου { $level }
title-deal = Μοιρασιά { $deal } · { $size }

## The status line

your-move = Σειρά σας ({ $side })
moves-made = Κινήσεις: { $moves }
moves-and-par = Κινήσεις: { $moves } · Στόχος: { $par }
moves-and-best-found = Κινήσεις: { $moves } · Καλύτερη λύση: { $par }
no-moves-left = Δεν υπάρχει άλλη κίνηση
earlier-position = Προηγούμενη θέση
you-win = Κερδίσατε!
computer-wins = Κέρδισε ο υπολογιστής
loss-comfort = Καλή προσπάθεια. Η ανασκόπηση δείχνει πού κρίθηκε.
game-drawn = Ισοπαλία!
computer-thinking = Ο υπολογιστής σκέφτεται…
thinking = Σκέφτομαι…
computer-to-move = Είναι η σειρά του υπολογιστή.
game-over = Η παρτίδα τελείωσε.
game-too-long = Μια παρτίδα δεν μπορεί να ξεπερνά τις 10.000 κινήσεις.
nothing-to-undo = Δεν υπάρχει κίνηση για αναίρεση.
nothing-to-redo = Δεν υπάρχει κίνηση για επανάληψη.
engine-will-not-start = Ο υπολογιστής δεν μπορεί να αρχίσει να σκέφτεται. Δοκιμάστε ξανά ή φορτώστε πάλι τη σελίδα.
engine-stopped = Ο υπολογιστής σταμάτησε
engine-no-answer = Δεν μπορεί να απαντήσει ώσπου να ξεκινήσει ξανά.
engine-fetching-book = Ο υπολογιστής ετοιμάζεται: { $percent }%
engine-on-estimates = Τα δεδομένα υποδείξεων δεν κατέβηκαν, οπότε ο υπολογιστής μπορεί να κάνει λάθη.
engine-may-be-wrong = Τα δεδομένα υποδείξεων δεν κατέβηκαν, οπότε αυτό μπορεί να είναι λάθος.
hint-needs-book = Για υπόδειξη εδώ χρειάζονται τα δεδομένα υποδείξεων, που δεν κατέβηκαν.
offer-retry-engine = Νέα προσπάθεια
offer-play-again = Άλλη μία
offer-play-again-swapped = Ρεβάνς, με αλλαγή πλευρών
offer-same-sides = Ίδιες πλευρές
offer-swap-sides = Αλλαγή πλευρών
offer-harder = Πιο δύσκολο
offer-easier = Πιο εύκολο
not-on-record =
    { $had_help ->
        [yes] Αυτή η νίκη δεν μετρά στα αποτελέσματά σας, γιατί είχατε βοήθεια.
       *[no] Αυτή η νίκη δεν μετρά στα αποτελέσματά σας, γιατί μια πλευρά άλλαξε χέρια ή η παρτίδα είχε ήδη τελειώσει.
    }
not-on-record-without-book = Αυτή η νίκη δεν μετρά στα αποτελέσματά σας, γιατί ο υπολογιστής έπαιξε χωρίς τα δεδομένα υποδείξεων.
offer-other-version = Η εκδοχή της άλλης καρτέλας
wins-running =
    { $wins ->
        [one] { $wins } νίκη
       *[other] { $wins } νίκες
    } στη σειρά! Πάμε στη δυσκολία «{ $next }»;
offer-download-board = Λήψη του πλέγματος
offer-resume = Συνέχεια από εδώ
offer-rescue = Πίσω στην τελευταία θέση με λύση
moves = Κινήσεις
history-variation = Παραλλαγή: { $move }
variations-full = Αυτή η παρτίδα δεν χωρά άλλες παραλλαγές.
copy-moves = Αντιγραφή στηλών
moves-copied = Οι στήλες που παίχτηκαν αντιγράφηκαν.
history-start = Αρχή
history-move = Κίνηση { $number }: { $move_name }
history-move-by = Κίνηση { $number }, { $side }: { $move_name }

## For a screen reader

board-label = Πλέγμα του παιχνιδιού «{ $title }». Τα βέλη μετακινούν τον δείκτη και το Enter παίζει.
board-outline = Το πλέγμα, θέση προς θέση
spot-in-row = { $spot }, σειρά { $row } από πάνω
spot-empty = { $spot }: τίποτα
spot-holds = { $spot }: { $piece }
spot-stack =
    { $is_full ->
        [yes] { $spot }, χωρίς χώρο, από κάτω προς τα πάνω: { $pieces }
       *[no] { $spot }, από κάτω προς τα πάνω: { $pieces }
    }
spot-with-note = { $contents }. { $note }
spot-lifted = { $contents }. Στο χέρι σας
spot-doubtful = Αμφίβολο
said-lifted = { $spot }: το τεμάχιο είναι στο χέρι σας.
said-move = { $move_name }.
said-move-by =
    { $is_person ->
        [yes] { $side }: { $move_name }.
       *[no] { $side } (υπολογιστής): { $move_name }.
    }
said-after-move = Μετά την κίνηση { $place }: { $move_name }.
said-at-start = Στην αρχή.

## Hints

outlook-wins =
    { $moves ->
        [one] νίκη σε { $moves } κίνηση
       *[other] νίκη σε { $moves } κινήσεις
    }
outlook-wins-in-the-end = νίκη, με σωστό παιχνίδι
outlook-wins-in-about =
    νίκη, σε περίπου { $moves ->
        [one] { $moves } κίνηση
       *[other] { $moves } κινήσεις
    } (ο αριθμός είναι εκτίμηση)
outlook-resists = δυσκολεύει όσο γίνεται τον αντίπαλο
outlook-only-move = η μόνη κίνηση
outlook-only-safe-move = η μόνη κίνηση που δεν χάνει
outlook-others-lose = κάθε άλλη κίνηση χάνει
outlook-draws = κρατά την ισοπαλία
outlook-looks-best = φαίνεται η καλύτερη κίνηση (εκτίμηση)
outlook-solves-soonest =
    { $moves ->
        [one] λύση σε { $moves } κίνηση, η συντομότερη δυνατή
       *[other] λύση σε { $moves } κινήσεις, η συντομότερη δυνατή
    }
outlook-solves =
    { $moves ->
        [one] λύση σε { $moves } κίνηση, ίσως όχι η συντομότερη
       *[other] λύση σε { $moves } κινήσεις, ίσως όχι η συντομότερη
    }
outlook-uncovers =
    αποκαλύπτει μια κρυμμένη μπάλα σε { $moves ->
        [one] { $moves } κίνηση
       *[other] { $moves } κινήσεις
    }, αλλά είναι εικασία
move-with-clause = { $move_name }: { $clause }.
hint-with-reason = { $move_name }: { $why }. { CAPITALISED($outlook) }.
reason-alone =
    { $of ->
        [reply] Αυτή η απάντηση { $why }.
        [better] Αυτή η καλύτερη κίνηση { $why }.
       *[played] Η κίνηση που παίχτηκε { $why }.
    }
hint-idea = Βρείτε μια κίνηση που { $why }.
hint-clue = Βρείτε μια κίνηση από εδώ: { $spot }.
hint-guess = Είναι μόνο εικασία, αλλά ψάξτε κίνηση από εδώ: { $spot }.
hint-shortlist = Διαλέξτε ανάμεσα σε αυτές: { $moves }.
offer-show-move = Ποια κίνηση;
offer-show-me = Δείξε μου
show-me-heading = Παραλλαγή · { $standing }
show-me-first = Αρχίζει με αυτή την κίνηση: { $move_name }.
show-me-estimated = Κάποιες από αυτές τις κινήσεις ήταν εκτιμήσεις, οπότε το τέλειο παιχνίδι ίσως θέλει περισσότερες ή λιγότερες κινήσεις.
hint-dead-end =
    { $place ->
        [0] Αδιέξοδο: δεν υπάρχει πια λύση. Η τελευταία θέση με λύση ήταν η αρχική.
       *[other] Αδιέξοδο: δεν υπάρχει πια λύση. Η τελευταία θέση με λύση ήταν μετά την κίνηση { $place }.
    }
hint-unsolvable = Αδιέξοδο: αυτό το πλέγμα δεν λύνεται.
hint-not-found = Δεν βρέθηκε λύση εγκαίρως. Ίσως όμως υπάρχει.
hint-none = Δεν υπάρχει κίνηση να προταθεί.
fewest-proven = Ελάχιστες δυνατές κινήσεις: { $moves }.
fewest-found = Κινήσεις της καλύτερης λύσης που βρέθηκε: { $moves }. Ίσως υπάρχει συντομότερη.
fewest-matched = Με λιγότερες δεν γίνεται!
fewest-unsolvable = Αυτό το πλέγμα δεν λύνεται.
fewest-unknown = Οι ελάχιστες δυνατές κινήσεις δεν είναι γνωστές.

## Analysis

mark-pending = { $move_name }: υπολογίζεται
mark-wins =
    { $moves ->
        [one] { $move_name }: νίκη σε { $moves } κίνηση
       *[other] { $move_name }: νίκη σε { $moves } κινήσεις
    }
mark-wins-in-the-end = { $move_name }: νίκη
mark-loses =
    { $moves ->
        [0] { $move_name }: άμεση ήττα
        [one] { $move_name }: ήττα σε { $moves } κίνηση
       *[other] { $move_name }: ήττα σε { $moves } κινήσεις
    }
mark-loses-in-the-end = { $move_name }: ήττα
mark-draws = { $move_name }: ισοπαλία
mark-in-about =
    { $move_name }: { $wins ->
        [yes] νίκη
       *[no] ήττα
    }, σε περίπου { $moves ->
        [one] { $moves } κίνηση
       *[other] { $moves } κινήσεις
    }
mark-with-reason = { $mark }: { $why }
analysis-unanimous =
    { $result ->
        [win] Όλες οι κινήσεις κερδίζουν.
        [draw] Όλες οι κινήσεις δίνουν ισοπαλία.
        [dead-end] Όλες οι κινήσεις οδηγούν σε αδιέξοδο.
       *[loss] Απέναντι σε τέλειο παιχνίδι, όλες οι κινήσεις χάνουν.
    }
spot-threat = Απειλή στη σειρά { $row } από κάτω: { $side }
mark-estimate =
    { $looks ->
        [good] { $move_name }: φαίνεται καλή κίνηση (εκτίμηση)
        [bad] { $move_name }: φαίνεται κακή κίνηση (εκτίμηση)
       *[even] { $move_name }: φαίνεται ουδέτερη κίνηση (εκτίμηση)
    }
mark-shortest =
    { $is_sure ->
        [yes] { $move_name }: καμία σπατάλη
       *[no] { $move_name }: φαίνεται η καλύτερη κίνηση
    }
mark-wastes =
    { $move_name }: { $is_sure ->
        [yes] σπαταλά
       *[no] μάλλον σπαταλά
    } { $moves ->
        [one] { $moves } κίνηση
       *[other] { $moves } κινήσεις
    }
mark-dead-end = { $move_name }: αδιέξοδο
mark-unknown = { $move_name }: άγνωστο αποτέλεσμα
legend-wins = νίκη
legend-draws = ισοπαλία
legend-loses = ήττα
legend-best = καλύτερη
legend-wastes = σπατάλη
legend-dead-end = αδιέξοδο
legend-unknown = άγνωστο
legend-odd-threat = απειλή, μονή σειρά
legend-even-threat = απειλή, ζυγή σειρά
legend-number = αριθμός: σε πόσες κινήσεις
legend-sources = σηκώστε μια μπάλα για να δείτε πού πάει
legend-estimates = αχνό: εκτίμηση

## Review

review-progress = Θέσεις που εξετάστηκαν
review-slider = Κίνηση που εμφανίζεται
review-under-way = Ανασκόπηση… θέση { $done } από { $positions }.
review-no-moves = Δεν υπάρχουν ακόμη κινήσεις για ανασκόπηση.
review-nothing-wasted = Καμία κίνηση δεν πήγε χαμένη.
review-nothing-changed = Καμία κίνηση δεν άλλαξε το αποτέλεσμα.
review-nothing-proven =
    { $counts_moves ->
        [yes] Δεν βρέθηκε κανένα σίγουρο λάθος.
       *[no] Δεν βρέθηκε κίνηση που σίγουρα άλλαξε το αποτέλεσμα.
    }
review-slips = Λάθη: { $slips }.
review-estimated =
    { $estimated ->
        [one] Για { $estimated } θέση υπάρχει μόνο εκτίμηση (κενή κουκκίδα).
       *[other] Για { $estimated } θέσεις υπάρχει μόνο εκτίμηση (κενές κουκκίδες).
    }
review-try-again = Νέα δοκιμή από εδώ
chart-dead-end = Αδιέξοδο
slip-heading = Κίνηση { $number }
slip-heading-with-side = Κίνηση { $number }, { $side }
slip-cost =
    { $harm ->
        [dead-end] αδιέξοδο
        [blunder] χάνει αμέσως
        [win-to-loss] από νίκη σε ήττα
        [win-to-draw] από νίκη σε ισοπαλία
       *[draw-to-loss] από ισοπαλία σε ήττα
    }
slip-cost-moves =
    { $moves ->
        [one] κοστίζει { $moves } κίνηση
       *[other] κοστίζει { $moves } κινήσεις
    }
mistake-played = Παίχτηκε
mistake-allowed = Επέτρεψε
mistake-better = Καλύτερα
mistake-takes-calculation = Κανένας απλός κανόνας δεν δείχνει το γιατί: θέλει υπολογισμό.
mistake-allows-plan = Μετά από αυτή την απάντηση αρκεί ένα σταθερό σχέδιο.
review-story = Πώς κρίθηκε
review-plan = Το σχέδιο της νίκης
from-move =
    { $number ->
        [0] από την αρχή
       *[other] από την κίνηση { $number }
    }
story-even = Με το καλύτερο παιχνίδι η παρτίδα ήταν ισόπαλη { $since }, και κανείς δεν το άλλαξε.
story-finish = Η κίνηση { $number } την τελείωσε: { $why }.
story-oversight = Η κίνηση { $number } έφερε το τέλος: { $why }.
story-no-way-back = Μετά από αυτό, τίποτα δεν γινόταν απέναντι στο καλύτερο παιχνίδι.
story-threat =
    { $side ->
        [first] { $is_forced ->
            [yes] Το κόκκινο νίκησε με την απειλή στη στήλη { $column }, σειρά { $row } από κάτω, που υπήρχε { $since } ώσπου το κίτρινο ξέμεινε από ασφαλείς κινήσεις.
           *[no] Το κόκκινο νίκησε με την απειλή στη στήλη { $column }, σειρά { $row } από κάτω, που υπήρχε { $since }.
        }
       *[second] { $is_forced ->
            [yes] Το κίτρινο νίκησε με την απειλή στη στήλη { $column }, σειρά { $row } από κάτω, που υπήρχε { $since } ώσπου το κόκκινο ξέμεινε από ασφαλείς κινήσεις.
           *[no] Το κίτρινο νίκησε με την απειλή στη στήλη { $column }, σειρά { $row } από κάτω, που υπήρχε { $since }.
        }
    }
slip-dead-end = Η κίνηση «{ $move_name }» οδηγεί σε αδιέξοδο.
slip-wastes =
    { $moves ->
        [one] Η κίνηση «{ $move_name }» σπαταλά { $moves } κίνηση.
       *[other] Η κίνηση «{ $move_name }» σπαταλά { $moves } κινήσεις.
    }
slip-win-to-loss = Η κίνηση «{ $move_name }» μετατρέπει τη νίκη σε ήττα.
slip-win-to-draw = Η κίνηση «{ $move_name }» μετατρέπει τη νίκη σε ισοπαλία.
slip-draw-to-loss = Η κίνηση «{ $move_name }» μετατρέπει την ισοπαλία σε ήττα.
slip-wins-later =
    Η κίνηση «{ $move_name }» καθυστερεί τη νίκη κατά { $moves ->
        [one] { $moves } κίνηση
       *[other] { $moves } κινήσεις
    }.
slip-loses-sooner =
    Η κίνηση «{ $move_name }» φέρνει την ήττα { $moves ->
        [one] { $moves } κίνηση
       *[other] { $moves } κινήσεις
    } νωρίτερα.
slip-loses-at-once = Η κίνηση «{ $move_name }» χάνει αμέσως.
better-solves =
    { $moves ->
        [one] Η κίνηση «{ $move_name }» δίνει λύση σε { $moves } κίνηση.
       *[other] Η κίνηση «{ $move_name }» δίνει λύση σε { $moves } κινήσεις.
    }
better-wins =
    { $moves ->
        [one] Η κίνηση «{ $move_name }» κερδίζει σε { $moves } κίνηση.
       *[other] Η κίνηση «{ $move_name }» κερδίζει σε { $moves } κινήσεις.
    }
better-keeps-win = Η κίνηση «{ $move_name }» κρατά τη νίκη.
better-draws = Η κίνηση «{ $move_name }» κρατά την ισοπαλία.
better-any-wins = Κάθε άλλη κίνηση κρατά τη νίκη.
better-any-draws = Κάθε άλλη κίνηση κρατά την ισοπαλία.
better-resists = Η κίνηση «{ $move_name }» αντέχει περισσότερο.
better-avoids = Η κίνηση «{ $move_name }» δεν χάνει αμέσως.
try-begin = Συνεχίστε από εδώ, και κάθε κίνηση θα ελέγχεται. Η παρτίδα που παίξατε διατηρείται.
try-fails = Αυτό δεν πετυχαίνει.
try-holds =
    { $kept ->
        [shortest] Πετυχαίνει. Η κίνηση «{ $move_name }» δεν σπαταλά τίποτα.
        [win] Πετυχαίνει. Η κίνηση «{ $move_name }» κρατά τη νίκη.
        [draw] Πετυχαίνει. Η κίνηση «{ $move_name }» κρατά την ισοπαλία.
       *[nothing] Πετυχαίνει. Η κίνηση «{ $move_name }» δεν είναι χειρότερη από τις άλλες.
    }
try-unproven = Ο υπολογιστής δεν μπορεί να πει αν η κίνηση «{ $move_name }» πετυχαίνει.
try-does-not-count = Αυτή είναι παραλλαγή, οπότε δεν δίνει αστέρια, δεν λύνει γρίφο και δεν μετρά στα αποτελέσματά σας.
offer-retry = Άλλη κίνηση
offer-back-to-review = Πίσω στην ανασκόπηση
analyse-a-game = Ανάλυση παρτίδας
study-invitation = Παίξτε τις κινήσεις και των δύο πλευρών, ή φέρτε μια παρτίδα που παίχτηκε αλλού.
study-no-moves = Ένα πλέγμα μόνο του δεν δείχνει τη σειρά των κινήσεων. Αναιρέστε τις τελευταίες στην επεξεργασία, για να δείτε πώς ήταν.
study-bring = Εισαγωγή παρτίδας
study-paste = Επικολλήστε σύνδεσμο, πλέγμα, ή στήλες του «Τέσσερα στη Σειρά», όπως 4453
study-clear = Ανάλυση άλλης παρτίδας
study-analyse = Ανάλυση
study-file = Επιλογή αρχείου
study-picture = Επιλογή εικόνας
study-camera = Λήψη φωτογραφίας
variation-promote = Ως κύρια παρτίδα
variation-delete = Διαγραφή παραλλαγής
offer-try-plan = Δοκιμή σχεδίου
offer-hold-plan = Ακολουθώ το σχέδιο
offer-break-plan = Παίζω εναντίον του
offer-leave-plan = Έξοδος από το σχέδιο
plan-task =
    { $is_holding ->
        [yes] Ακολουθήστε το σχέδιο
       *[no] Προσπαθήστε να σπάσετε το σχέδιο
    }
plan-rule =
    { $rule ->
        [complete] συμπληρώνουμε την τετράδα
        [block] μπλοκάρουμε την τετράδα, την αριστερή αν είναι δύο
        [pair] παίρνουμε την άλλη θέση του ζεύγους
        [on-top] απαντάμε πάνω από το τελευταίο πούλι
        [spare] αφού δεν υπάρχει χώρος από πάνω, παίζουμε στην επόμενη στήλη του σχεδίου με αστέρι
       *[march] κάνουμε την επόμενη αριθμημένη κίνηση
    }
plan-answered =
    { $is_holding ->
        [yes] Η προηγούμενη κίνησή σας τήρησε τον κανόνα «{ $rule }». Ποιος ισχύει τώρα;
       *[no] Το σχέδιο απάντησε ({ $move_name }) με τον κανόνα «{ $rule }».
    }
plan-not-that = Αυτό δεν είναι το σχέδιο. Εδώ ο κανόνας του είναι: { $rule }.
plan-has-held =
    { $is_holding ->
        [yes] Ακολουθήσατε το σχέδιο, και αυτό αρκούσε.
       *[no] Το σχέδιο απάντησε σε κάθε κίνηση. Τίποτα δεν το σπάει: έχουν ελεγχθεί όλες οι απαντήσεις.
    }

## Following a solution

solution-step = Βήμα { $step } από { $moves }: { $what }
solution-shown = Αυτή είναι η λύση
steps-on-show =
    { $count ->
        [1] Βήμα { $last } από { $moves }
       *[other] Βήματα { $first }–{ $last } από { $moves }
    }
steps-then-like-this = Το πλέγμα δείχνει πώς θα είναι μετά.
steps-pour = { $move_name } × { $balls }
steps-pour-again = Επαναλάβετε ένα βήμα ώσπου να φύγουν όλες οι μπάλες του: { $pours }.
steps = Κινήσεις που θα κάνετε
speed = Ταχύτητα
speed-slow = Αργά
speed-steady = Μέτρια
speed-fast = Γρήγορα
survey-restart = Ξεκινήστε την πίστα από την αρχή στην άλλη εφαρμογή
offer-restarted = Την ξεκίνησα από την αρχή
survey-show-start = Τώρα βγάλτε ένα στιγμιότυπο
survey-start-unseen = Το Parlour δεν έχει δει πώς αρχίζει αυτή η πίστα.
survey-hopeless = Δεν βρέθηκε λύση
survey-check-answers = Ίσως κάποια απάντηση είναι λάθος. Αναιρέστε την, ή συγκρίνετε το πλέγμα με την άλλη εφαρμογή.
survey-needs-tube = Αυτή η πίστα χρειάζεται έναν σωλήνα ακόμη
survey-tube-would-do = Αν οι απαντήσεις σας είναι σωστές, δεν λύνεται όπως είναι.
survey-given-up = Η πίστα είναι πολύ μεγάλη για πλήρη αναζήτηση. Μπορεί πάντως να έχει λύση.
survey-moves-go-there = Κάντε τις κινήσεις στην άλλη εφαρμογή, και απαντήστε εδώ.
survey-picture-unread = Η εικόνα δεν διαβάστηκε ως ολόκληρη πίστα.
survey-doubts = Η εικόνα δεν ήταν καθαρή εδώ, οπότε συγκρίνετε: { $spots }.
survey-progress = Απαντήσεις ως τώρα: { $answers }
survey-answers = Τι εμφανίστηκε
survey-other-level = Μήπως η εικόνα είναι από άλλη πίστα;
survey-deeper = Φάνηκε κι άλλη μπάλα κάτω από την τελευταία που δήλωσα
survey-carried = Η κρυμμένη μπάλα χύθηκε μαζί με τις άλλες
survey-something-else = Κάτι άλλο
survey-make-moves = Κάντε εκεί τις κινήσεις και πατήστε το χρώμα.
survey-screenshot = Στιγμιότυπο
survey-as-new-level = Άνοιγμα ως άλλη πίστα
solution-quality =
    { $is_shortest ->
        [yes] Δεν υπάρχει συντομότερη λύση.
       *[no] Ίσως υπάρχει συντομότερη λύση.
    }
solution-is-not-yours = Αυτές οι κινήσεις απλώς προβάλλονται. Γυρίστε στην παρτίδα σας για να παίξετε.
offer-pause = Παύση
offer-step-back = Πίσω
offer-step-on = Επόμενο
offer-play-on =
    { $is_over ->
        [yes] Από την αρχή
       *[no] Αυτόματα
    }
take-back = Ζητώ αναίρεση
live-asks-take-back =
    { $has_reply ->
        [yes] { $name } ζητά να πάρει πίσω την τελευταία κίνηση. Θα αναιρεθεί και η απάντησή σας.
       *[no] { $name } ζητά να πάρει πίσω την τελευταία κίνηση.
    }
offer-allow-take-back = Το δέχομαι
live-take-back-asked = Ζητήσατε να πάρετε πίσω την τελευταία σας κίνηση.
live-take-back-refused = { $name } προτιμά να συνεχίσετε.
live-taken-back = Η κίνηση αναιρέθηκε.
offer-watch = Παρακολούθηση
live-watching =
    { $was_refused ->
        [yes] Αυτή η συσκευή δεν πήρε θέση. Μπορείτε να παρακολουθείτε.
       *[no] Παρακολουθείτε αυτή την παρτίδα.
    }
live-unconfirmed = Κάποιος μπήκε στην παρτίδα. Οι κινήσεις του θα φανούν εδώ όταν επιστρέψει: { $name }.
offer-join = Συμμετοχή
offer-ask-seat =
    { $is_named ->
        [yes] Είμαι: { $name }
       *[no] Παίζω: { $name }
    }
live-asking = Θα παίξετε μόλις ένας από τους παίκτες δεχτεί αυτή τη συσκευή.
live-at-door =
    { $is_own ->
        [yes] Άλλη συσκευή ζητά να παίξει στη θέση σας. Δεχτείτε τη μόνο αν είναι δική σας.
       *[no] Άλλη συσκευή ζητά να παίξει ως «{ $name }». Δεχτείτε τη μόνο αν την περιμένετε.
    }
offer-let-in = Αποδοχή
offer-keep-out = Απόρριψη
live-newcomer =
    { $is_own ->
        [yes] Άλλη μία συσκευή μπορεί τώρα να παίζει στη θέση σας.
       *[no] Άλλη μία συσκευή μπορεί τώρα να παίζει ως «{ $name }».
    }
offer-acknowledge = Εντάξει
offer-turn-out = Αφαίρεση
live-turn-out = Αφαίρεση της νεότερης συσκευής μου
live-free-seat = Απελευθέρωση της θέσης του φίλου
live-change-name = Αλλαγή του ονόματός μου
react = Αντίδραση
reaction =
    { $name ->
       *[wave] Γεια!
        [well-played] Ωραία κίνηση
        [oops] Ουπς!
        [thanks] Ευχαριστώ για το παιχνίδι
    }
reactions-shown = Να φαίνονται οι αντιδράσεις του φίλου μου
live-other-device = Παιχνίδι σε άλλη συσκευή
live-pass-note = Ανοίξτε το στην άλλη συσκευή σας. Δίνει τη θέση σας σε μία συσκευή, γι’ αυτό μην το στείλετε σε κανέναν άλλον.
live-pass-link = Σύνδεσμος για την άλλη συσκευή σας
live-pass-copied = Ο σύνδεσμος αντιγράφηκε. Ανοίξτε τον στην άλλη συσκευή σας.
live-link-copied = Ο σύνδεσμος αντιγράφηκε. Στείλτε τον στον φίλο σας.
live-seat-lost = Αυτή η συσκευή δεν έχει πια θέση. Οι κινήσεις της φυλάσσονται ως χωριστή παρτίδα.
offer-open-own-moves = Άνοιγμα της παρτίδας
live-parted = Η παρτίδα είχε δύο εκδοχές. Συνεχίζεται από αυτήν που βλέπετε, και η άλλη φυλάσσεται.
live-connecting = Αναμονή για την παρτίδα
live-not-arrived = Οι κινήσεις θα έρθουν μόλις συνδεθεί ένας από τους παίκτες.
live-copy = Αυτό είναι αντίγραφο ζωντανής παρτίδας. Για να την παρακολουθήσετε, ανοίξτε την πρόσκλησή της.
live-rematch-asked = Ζητήσατε ρεβάνς.
live-rematch-begun = Η ρεβάνς άρχισε.
live-waiting-door = Μια συσκευή ζητά να μπει στην παρτίδα.
live-waiting-newcomer = Μπήκε άλλη μία συσκευή στην παρτίδα.
live-waiting-unsent = Η κίνησή σας δεν έχει σταλεί ακόμη.
live-waiting-move = Είναι η σειρά σας.
offer-leave-solution = Πίσω στην παρτίδα μου

## Puzzles

puzzles-note = Καθένας φτιάχνεται και ελέγχεται σε αυτή τη συσκευή. Ο γρίφος της ημέρας είναι ίδιος για όλους.
puzzle-easy = Εύκολος
puzzle-medium = Μέτριος
puzzle-hard = Δύσκολος
puzzle-being-made = Ετοιμάζεται γρίφος…
puzzle-not-found = Δεν βρέθηκε γρίφος. Ζητήστε άλλον.
puzzle-solved = Λύσατε τον γρίφο!
puzzle-solved-with-help = Τελείωσε, με βοήθεια
puzzle-solved-after-tries =
    Τελείωσε, μετά από { $tries ->
        [one] { $tries } λάθος
       *[other] { $tries } λάθη
    }
puzzle-rating =
    { $solved ->
        [0] Η βαθμολογία σας: { $rating }.
       *[other] Η βαθμολογία σας: { $rating }. Λυμένοι με την πρώτη: { $solved }.
    }
puzzle-streak = Μέρες στη σειρά: { $days }.
puzzle-suited = Γρίφος για τη βαθμολογία σας
puzzle-not-that-one = Όχι αυτή
puzzle-right-so-far = Σωστά. Βρείτε τώρα την επόμενη κίνηση.
puzzle-wrong-move = Αυτή η κίνηση δεν λύνει τον γρίφο.
puzzle-try-another = Δοκιμάστε άλλη.
puzzle-theme = Θέμα: { $theme }.
puzzle-out-of-moves = Οι κινήσεις είναι πάρα πολλές για αυτόν τον γρίφο.
puzzle-out-of-reach = Από εδώ δεν λύνεται σε { $moves } κινήσεις. Κάντε αναίρεση ή δοκιμάστε από την αρχή.
offer-next-puzzle = Επόμενος γρίφος
offer-try-puzzle-again = Νέα δοκιμή

## The ladder of levels

ladder-terms = Πιάστε τον στόχο για τρία αστέρια. Η βοήθεια κοστίζει ένα.
moves-and-restarts = Κινήσεις: { $moves } · Επανεκκινήσεις: { $restarts }
mystery-terms = Κάθε επανεκκίνηση κοστίζει ένα αστέρι, όπως και η βοήθεια.
mystery-cost-of-restarts = Κάθε επανεκκίνηση κοστίζει ένα αστέρι.
mystery-note = Οι μπάλες γυρίζουν καθώς τις αποκαλύπτετε. Για τρία αστέρια, τελειώστε χωρίς επανεκκίνηση ή βοήθεια. Η αναίρεση μιας αποκάλυψης μετρά ως επανεκκίνηση.
ladder-track = Είδος πίστας
ladder-classic = Κλασικές
ladder-mystery = Μυστηρίου
ladder-jump = Δοκιμάστε δυσκολότερη πίστα. Αν την κερδίσετε, ανοίγουν όλες οι προηγούμενες.
ladder-go = Παίξτε
moves-to-beat = Κινήσεις: { $moves } · Ρεκόρ: { $to_beat }
to-beat-result =
    { $result ->
        [beaten] Σπάσατε το ρεκόρ: { $moves } έναντι { $to_beat }!
        [matched] Ισοπαλία: { $moves } και οι δύο
       *[missed] Έτοιμο, αλλά το ρεκόρ μένει: { $to_beat } έναντι { $moves }
    }
ladder-passed = Η πίστα { $level } βγήκε!
mystery-passed = Η πίστα μυστηρίου { $level } βγήκε!
mystery-next = Επόμενη πίστα μυστηρίου
ladder-par =
    Ο στόχος είναι { $par ->
        [one] { $par } κίνηση
       *[other] { $par } κινήσεις
    }.
ladder-perfect =
    Τέλεια, σε { $moves ->
        [one] { $moves } κίνηση
       *[other] { $moves } κινήσεις
    }!
mystery-perfect = Τέλεια: χωρίς νέα αρχή και χωρίς βοήθεια.
ladder-bettered =
    Νέο ρεκόρ! { $before ->
        [0] Δεν είχατε αστέρια
        [one] Είχατε { $before } αστέρι
       *[other] Είχατε { $before } αστέρια
    }.
ladder-cost-of-help = Η βοήθεια κόστισε ένα αστέρι.
ladder-cost-of-solution = Η έτοιμη λύση δεν δίνει αστέρια.
ladder-note = Στόχος είναι οι λιγότερες δυνατές κινήσεις. Πιάστε τον για τρία αστέρια. Για δύο, κάντε έως 25% περισσότερες κινήσεις από τον στόχο. Κάθε πίστα παίζεται ξανά.
ladder-ahead = Δεν φτάσατε ακόμη εδώ
ladder-earlier = Προηγούμενες πίστες
ladder-stars = Αστέρια: { $stars } από 3
ladder-more = Αστέρια και άλμα μπροστά
chapter = Κεφάλαιο { $chapter }
chapter-name =
    { $look ->
       *[meadow] Το Λιβάδι
        [shore] Η Ακτή
        [forest] Το Δάσος
        [desert] Η Έρημος
        [orchard] Το Περιβόλι
        [glacier] Ο Παγετώνας
        [volcano] Το Ηφαίστειο
        [night] Η Αστροφεγγιά
    }
chapter-stars = Αστέρια: { $won } από { $all }
chapter-done = Τέλος κεφαλαίου! Μετά: { $next }
offer-more-stars = Ξανά, για πιο πολλά αστέρια

## Lessons. Their own words are in lessons/.

learn = Μαθήματα
title-lesson = Μάθημα · βήμα { $task } από { $tasks }
lesson-right = Αυτό είναι
lesson-go-on = Ως εδώ σωστά. Συνεχίστε, και κερδίστε όσο πιο γρήγορα μπορείτε.
lesson-wrong-later = Αυτός δεν είναι ο πιο γρήγορος δρόμος για τη νίκη. Δοκιμάστε άλλη κίνηση, ή πατήστε «Υπόδειξη».
lesson-passed = Το μάθημα τελείωσε!
lesson-done-mark = ολοκληρώθηκε
lessons-of = Μαθήματα: { $game }
lessons-not-loaded = Τα μαθήματα δεν φορτώθηκαν. Ελέγξτε τη σύνδεσή σας και δοκιμάστε ξανά.

## Practice

practice = Εξάσκηση
practice-note = Μια κίνηση που χάνει τη νίκη ή την ισοπαλία σταματά, και η θέση επιστρέφει άλλη μέρα.
practice-today = Η σημερινή εξάσκηση
practice-today-note =
    { $due ->
        [0] Περίπου πέντε λεπτά
       *[other] Περίπου πέντε λεπτά · θέσεις για επανάληψη: { $due }
    }
practice-today-done = Τέλος για σήμερα
practice-course = Το πρόγραμμα
practice-part-won = { $won } από { $exercises } χωρίς βοήθεια
practice-from-start = Εξάσκηση σε ολόκληρη παρτίδα
practice-final = Κανονική παρτίδα στη δυσκολία «Τέλειο»
title-second-look = Δεύτερη ματιά
practice-recall = Εδώ είχε γίνει λάθος. Βρείτε μια καλύτερη κίνηση.
practice-drill =
    Μπορείτε να κερδίσετε σε { $moves ->
        [one] { $moves } κίνηση
       *[other] { $moves } κινήσεις
    }. Αρκεί οποιαδήποτε κίνηση που κρατά τη νίκη.
practice-free = Μπορείτε να κερδίσετε. Αρκεί οποιαδήποτε κίνηση που κρατά τη νίκη.
praise-count =
    { $move_name }: { $sound ->
        [1] η μόνη κίνηση που κρατά { $wins ->
            [yes] τη νίκη
           *[no] την ισοπαλία
        }.
       *[other] κρατά { $wins ->
            [yes] τη νίκη
           *[no] την ισοπαλία
        }, όπως { $sound } από τις { $moves } κινήσεις.
    }
praise-any =
    { $move_name }: κρατά { $wins ->
        [yes] τη νίκη
       *[no] την ισοπαλία
    }, όπως κάθε κίνηση εδώ.
praise-holds-out = { $move_name }: κρατά την παρτίδα ζωντανή.
practice-only-move = Εδώ μόνο μία κίνηση είναι σωστή. Βρείτε την.
practice-aim-win = Αυτό το άνοιγμα οδηγεί σε σχέδιο που κερδίζει.
practice-aim-draw = Αυτό το άνοιγμα οδηγεί σε σχέδιο που δεν χάνει.
practice-aim-hold = Εδώ το καλύτερο παιχνίδι σας νικά, οπότε αντισταθείτε όσο μπορείτε στις πρώτες { $moves } κινήσεις σας.
practice-opening =
    { $is_guided ->
        [yes] Ακολουθήστε τα βέλη.
       *[no] Παίξτε το από μνήμης, ή πατήστε «Υπόδειξη».
    }
practice-held = Αντισταθήκατε καλά. Ένας αληθινός αντίπαλος θα είχε πολλές ευκαιρίες να κάνει λάθος.
practice-comes-back = Χρειάστηκε βοήθεια ή δεύτερη προσπάθεια, οπότε θα ξανάρθει.
practice-rating = Η βαθμολογία σας: { $rating }.
practice-needs-book = Οι κινήσεις εδώ ελέγχονται μόνο με τα δεδομένα υποδείξεων, που δεν κατέβηκαν.
practice-not-won-yet = Την επόμενη φορά δοκιμάστε χωρίς βοήθεια.
practice-won =
    { $is_aided ->
        [yes] Τα καταφέρατε με λίγη βοήθεια.
       *[no] Τα καταφέρατε χωρίς βοήθεια.
    }
offer-practise-more = Κι άλλη εξάσκηση
offer-course = Το πρόγραμμα
offer-days-summary = Η σημερινή σύνοψη
offer-path = Όλες οι ιδέες
path-lesson = Μάθημα: { $idea }
path-puzzle = Γρίφος: { $idea }
path-opening = Ένα άνοιγμα · { $part }
path-duration =
    { $minutes ->
        [0] Λιγότερο από ένα λεπτό
        [one] Περίπου ένα λεπτό
       *[other] Περίπου { $minutes } λεπτά
    }
path-next =
    { $is_done ->
        [yes] Αν θέλετε κι άλλο
       *[no] Επόμενο
    }
path-today =
    { $is_done ->
        [yes] Τελειώσατε για σήμερα
       *[no] Σήμερα ως τώρα
    }
path-ideas = Οι ιδέες
path-coming = Τι επιστρέφει
path-rating = Βαθμολογία γρίφων
path-rating-chart = Η βαθμολογία σας κάθε μέρα με γρίφους, από { $first } σε { $last }
path-weakest = Η πιο αδύναμη ιδέα σας
path-work-on-it = Εξάσκηση σε αυτήν
path-puzzles-of = Γρίφοι: { $idea }
mastery-new = Νέα
mastery-learning = Τη μαθαίνετε
mastery-sure = Την κατέχετε
day-lesson = Κάνατε ένα μάθημα: { $idea }.
day-recalls = Θέσεις που επέστρεψαν: { $right } στις { $all } σωστές.
day-puzzles = Γρίφοι που λύθηκαν με την πρώτη: { $right } στους { $all }. Η βαθμολογία σας πήγε από { $before } σε { $now }.
day-exercises = Ασκήσεις που παίχτηκαν ως το τέλος: { $all }, από τις οποίες { $right } χωρίς βοήθεια.
coming-today =
    { $positions ->
        [one] { $positions } θέση περιμένει μια δεύτερη ματιά.
       *[other] { $positions } θέσεις περιμένουν μια δεύτερη ματιά.
    }
coming-later =
    { $positions ->
        [one] { $positions } θέση επιστρέφει
       *[other] { $positions } θέσεις επιστρέφουν
    } { $days ->
        [1] αύριο.
       *[other] σε { $days } μέρες.
    }
coming-exercises =
    { $exercises ->
        [one] { $exercises } άσκηση θα ξανάρθει, για να τη δοκιμάσετε χωρίς βοήθεια.
       *[other] { $exercises } ασκήσεις θα ξανάρθουν, για να τις δοκιμάσετε χωρίς βοήθεια.
    }

## A game by link

invite-a-friend = Πρόσκληση φίλου
invite-note = Παίζετε εναλλάξ στέλνοντας ο ένας στον άλλον έναν σύνδεσμο. Τίποτα δεν πηγαίνει σε διακομιστή.
name-yours = Το όνομά σας
name-invitation = Εσείς: γράψτε όνομα
name-friends = Το όνομα του φίλου
name-of-side = Όνομα: { $side }
name-give = { $side }: δώστε όνομα
name-optional = Προαιρετικό
title-by-link = Με σύνδεσμο · { $name }
friend-send-now = Τώρα στείλτε την κίνησή σας
friend-sent = Η κίνησή σας στάλθηκε. Αν δεν έφτασε, στείλτε την ξανά.
friend-to-move =
    { $is_live ->
        [yes] Είναι η σειρά του φίλου σας.
       *[no] Είναι η σειρά του φίλου σας. Ανοίξτε τον σύνδεσμό του όταν έρθει.
    }
friend-moves-stand = Οι κινήσεις που στάλθηκαν δεν αλλάζουν. Πηγαίνετε στην τελευταία για να συνεχίσετε.
friend-no-help = Σε παρτίδα με φίλο, οι υποδείξεις και η ανάλυση περιμένουν ως το τέλος.
friend-old-link = Αυτός ο σύνδεσμος είναι παλιός. Το πλέγμα δείχνει την τελευταία θέση της παρτίδας σας.
friend-moves-of-yours = Ο σύνδεσμος είχε και δικές σας κινήσεις που δεν έγιναν σε αυτή τη συσκευή.
friend-contradicts = Ο σύνδεσμος διαφέρει από την αποθηκευμένη παρτίδα σας από την κίνηση { $number }. Και οι δύο εκδοχές φυλάσσονται, και η παρτίδα συνεχίζεται από αυτήν που βλέπετε στο πλέγμα.
friend-open-other = Άνοιγμα της άλλης εκδοχής
friend-resigned =
    { $is_own ->
        [yes] Εγκαταλείψατε.
       *[no] { $name } – εγκατάλειψη.
    }
friend-link-copied = Ο σύνδεσμος αντιγράφηκε. Στείλτε τον στον φίλο σας, και ανοίξτε εδώ την απάντησή του.
resign = Εγκατάλειψη
offer-send =
    { $what ->
        [invitation] Αποστολή πρόσκλησης
        [resignation] Ενημέρωση του φίλου
        [link] Αποστολή συνδέσμου
        [reminder] Υπενθύμιση στον φίλο
       *[move] Αποστολή κίνησης
    }
offer-play-on-after-all = Τελικά συνεχίζω
offer-rematch = Ρεβάνς
friend-welcome = { $name } σας προσκαλεί σε παρτίδα. Η πλευρά σας: { $side }.
friend-note-invites = { $name } σας προσκαλεί να παίξετε «{ $game }» στο Parlour.
friend-note-invitation = Ελάτε να παίξουμε «{ $game }» στο Parlour.
friend-note-latest = Να η παρτίδα μας στο παιχνίδι «{ $game }».
invitation = Πρόσκληση
invitation-copied = Η πρόσκληση αντιγράφηκε. Στείλτε τη στον φίλο σας.
invitation-code = Κωδικός QR
invitation-code-note = Ο φίλος σας μπορεί να τον σκανάρει με την κάμερα του κινητού του για να μπει στην παρτίδα.
invitation-local = Ο σύνδεσμος λειτουργεί μόνο σε αυτή τη συσκευή. Για να καλέσετε φίλο, ανοίξτε το Parlour σε διεύθυνση που μπορεί να φτάσει.
invitation-copied-local = Η πρόσκληση αντιγράφηκε, αλλά η διεύθυνσή της λειτουργεί μόνο σε αυτή τη συσκευή.
invitation-code-missing = Ο κωδικός QR δεν δημιουργήθηκε. Ελέγξτε τη σύνδεσή σας, ή στείλτε τον σύνδεσμο.
invite-note-live = Βλέπετε ο ένας τις κινήσεις του άλλου μόλις γίνονται. Ταξιδεύουν κρυπτογραφημένες, οπότε ο διακομιστής δεν μπορεί να τις διαβάσει.
title-live = Ζωντανά · { $name }
title-watching = Ζωντανά · παρακολούθηση
title-live-copy = Από ζωντανή παρτίδα
live-waiting = Περιμένουμε τον φίλο σας
live-inviting =
    { $may_move ->
        [yes] Στείλτε την πρόσκληση. Στο μεταξύ μπορείτε να παίξετε.
       *[no] Στείλτε την πρόσκληση. Η παρτίδα συνεχίζεται μόλις την ανοίξει.
    }
live-presence =
    { $is_here ->
        [yes] { $name } είναι εδώ.
       *[no] { $name } λείπει. Η παρτίδα περιμένει.
    }
live-down = Δεν υπάρχει σύνδεση αυτή τη στιγμή. Μπορείτε να συνεχίσετε με σύνδεσμο.
live-wants-rematch = { $name } θέλει ρεβάνς.
live-really-resign = Θέλετε να εγκαταλείψετε; Αυτό δεν αναιρείται.
offer-keep-playing = Συνεχίζουμε

## Progress

home-more-waiting = Ακόμη { $games }
home-your-move = Σας περιμένουν
offer-share-daily = Κοινοποίηση
daily-result =
    Parlour · { $game } · { $date } · λύθηκε { $how ->
        [first-try] με την πρώτη
        [with-help] με βοήθεια του υπολογιστή
       *[wrong-tries] με λάθος δοκιμές: { $mistakes }
    } · υποδείξεις: { $hints }
daily-result-and-streak = { $result } · συνεχόμενες ημέρες: { $streak }
daily-copied = Το αποτέλεσμά σας αντιγράφηκε. Δεν προδίδει τη λύση.
home-streak =
    { $days ->
        [one] { $days } μέρα στη σειρά
       *[other] { $days } μέρες στη σειρά
    }
home-more-ways = Άλλοι τρόποι παιχνιδιού
home-yours = Από εκεί που μείνατε
home-todays-puzzle = Ο σημερινός γρίφος
home-dailies-done = Οι σημερινοί γρίφοι λύθηκαν
record-against = { $level }: νίκες { $win }, ισοπαλίες { $draw }, ήττες { $loss }

## The editor

editor = Επεξεργασία
editor-brushes = Τεμάχιο προς τοποθέτηση
editor-eraser = Γόμα
editor-corrector = Επόμενο πιθανό χρώμα
editor-tools = Χρώματα και μέγεθος
editor-left = Απομένουν: { $left }
editor-one-more = { $label }: αύξηση κατά ένα
editor-one-less = { $label }: μείωση κατά ένα
editor-play = Παιχνίδι
editor-solve = Επίλυση
editor-analyse = Ανάλυση
editor-clear = Άδειασμα
editor-incomplete = Διαλέξτε τεμάχιο και πατήστε στο πλέγμα
editor-ready = Έτοιμο
editor-ready-to-play = Έτοιμο για παιχνίδι
editor-game-over = Αυτή η παρτίδα έχει ήδη τελειώσει.
editor-swap-turn = Να παίξει η άλλη πλευρά
editor-swap-sides = Αλλαγή χρωμάτων
editor-resumed = Αυτό είναι το πρόχειρο που είχατε αφήσει.
editor-start-afresh = Από τη θέση της παρτίδας
editor-draft = Πρόχειρη θέση
editor-pieces-placed = Τοποθετημένα τεμάχια: { $pieces }
editor-not-complete = η θέση δεν έχει ολοκληρωθεί ακόμη.
clause-as-sentence = { CAPITALISED($clause) }.

## Solving a level from a picture

picture-invitation = Κολλήσατε σε άλλη εφαρμογή; Επιλέξτε, σύρετε ή επικολλήστε ένα στιγμιότυπο της πίστας. Διαβάζεται σε αυτή τη συσκευή και δεν στέλνεται πουθενά.
picture-choose = Επιλογή στιγμιοτύπου
picture-by-hand = Εισαγωγή με το χέρι
picture-reading = Ανάγνωση της εικόνας…
picture-yours = Η εικόνα σας
picture-check =
    { $doubts ->
        [0] Συγκρίνετε με την εικόνα σας. Ένα πάτημα αλλάζει μια θέση.
       *[other] Ελέγξτε τις θέσεις με «!». Ένα πάτημα τις αλλάζει.
    }
picture-not-kept = Η εικόνα του δεν κρατήθηκε, οπότε συγκρίνετε με την άλλη εφαρμογή. Ένα πάτημα αλλάζει μια θέση.
picture-not-yet = Δεν είναι ακόμη σωστή
picture-whose-move = Ποιος παίζει;
picture-check-size = Μετρήστε τις σειρές και τις στήλες: το μέγεθος του πλέγματος δεν είναι σίγουρο.
picture-corners = Ορισμός γωνιών
picture-corners-how = Σύρετε κάθε δακτύλιο στο κέντρο μιας γωνιακής θέσης του πλέγματος. Τον μετακινούν και τα πλήκτρα με τα βέλη.
picture-corner-top-left = Πάνω αριστερή γωνία
picture-corner-top-right = Πάνω δεξιά γωνία
picture-corner-bottom-right = Κάτω δεξιά γωνία
picture-corner-bottom-left = Κάτω αριστερή γωνία
picture-read-again = Νέα ανάγνωση
picture-not-read-again = Η εικόνα δεν μπόρεσε να διαβαστεί ξανά: { $reason }

## Rules and keys

rules-title = Πώς παίζεται
samples-note = Τα πλέγματα είναι αρχεία κειμένου που μπορείτε να ανοίξετε, να σύρετε ή να επικολλήσετε εδώ. Δύο για δοκιμή:
sample-fresh = Αρχικό πλέγμα
sample-half-played = Μισοπαιγμένο πλέγμα
sample-not-fetched = Το δείγμα δεν κατέβηκε. Ελέγξτε τη σύνδεσή σας και δοκιμάστε ξανά.
keys-space = Διάστημα
keys-cursor = Μετακίνηση του δείκτη
keys-play = Σήκωμα, τοποθέτηση ή ρίψη
keys-put-back = Επιστροφή του τεμαχίου
keys-digits = Επιλογή στήλης ή σωλήνα
keys-letters = Χρήση των πλήκτρων με γράμματα

## Stored games

recent-none = Εδώ θα εμφανίζονται οι παρτίδες που παίζετε ή ανοίγετε.
recent-solved = Λυμένοι γρίφοι: { $solved }
recent-others = Οι υπόλοιπες παρτίδες
recent-filter = Εμφάνιση
recent-deleted = Διαγράφηκε.
summary-players = { $first } – { $second }
summary-under-way =
    { $moves ->
        [one] { $moves } κίνηση · σε εξέλιξη
       *[other] { $moves } κινήσεις · σε εξέλιξη
    }
summary-finished =
    { $moves ->
        [one] { $moves } κίνηση · { $result }
       *[other] { $moves } κινήσεις · { $result }
    }
summary-solution = Λύση · βήματα: { $done } από { $steps }
recent-set-aside = Δεν άνοιξε: { $reason }
stored-set-aside = Μία από τις «Πρόσφατες παρτίδες» δεν άνοιξε: { $reason }
storage-refused = Το πρόγραμμα περιήγησης δεν αφήνει το Parlour να αποθηκεύσει, οπότε δεν κρατιέται τίποτα.
storage-blocked = Το πρόγραμμα περιήγησης δεν αφήνει το Parlour να αποθηκεύσει. Με το κλείσιμο της σελίδας θα χαθούν: { $things }.
storage-full = Ο χώρος αποθήκευσης γέμισε. Με το κλείσιμο της σελίδας θα χαθούν: { $things }. Διαγράψτε μερικές παρτίδες για να γίνει χώρος.
unkept-games =
    { $games ->
        [one] οι τελευταίες κινήσεις από { $games } παρτίδα
       *[other] οι τελευταίες κινήσεις από { $games } παρτίδες
    }
unkept-drafts =
    { $drafts ->
        [one] { $drafts } πρόχειρο
       *[other] { $drafts } πρόχειρα
    }
unkept-pack = η συλλογή { $name }
unkept-progress = τα τελευταία αποτελέσματα και αστέρια σας
unkept-settings = οι ρυθμίσεις σας
download-it = Λήψη
delete-it = Διαγραφή
back-up = Αντίγραφο ασφαλείας για όλα
backup-note = Το αντίγραφο περιέχει κάθε παρτίδα, συλλογή και πρόχειρο. Το «Άνοιγμα αρχείου» το συγχωνεύει, εδώ ή σε άλλη συσκευή.
backup-warning = Το πρόγραμμα περιήγησης ίσως τις σβήσει αν λείψετε μία εβδομάδα ή περισσότερο. Ένα αντίγραφο τις κρατά, και το «Άνοιγμα αρχείου» τις επαναφέρει.
backup-incomplete = Το πρόγραμμα περιήγησης δεν άφησε το Parlour να διαβάσει τις αποθηκευμένες παρτίδες, οπότε το αντίγραφο έχει μόνο όσες παίξατε τώρα. Κρατήστε τα παλιότερα αντίγραφα.
backup-merging = Συγχώνευση του αντιγράφου…
backup-merged = Το αντίγραφο συγχωνεύτηκε. Νέες παρτίδες: { $added }. Υπήρχαν ήδη: { $known }. Νέες πίστες, μαθήματα και αποτελέσματα: { $progress }.
backup-partly-unreadable = Στοιχεία του αντιγράφου που παραλείφθηκαν ως αλλοιωμένα ή πολύ μεγάλα: { $unreadable }.
backup-too-large = είναι αντίγραφο ασφαλείας που ξεπερνά τα 100 MB.
backup-newer = είναι αντίγραφο ασφαλείας από νεότερη έκδοση του Parlour, οπότε ενημερώστε το Parlour για να ανοίξει.
backup-damaged = το αντίγραφο ασφαλείας είναι κομμένο ή αλλοιωμένο.
backup-broken = το αντίγραφο ασφαλείας κόβεται ή είναι χαλασμένο στη γραμμή { $line }, στήλη { $column }.

## Files and links

link = Σύνδεσμος
link-title = Αντιγράψτε αυτόν τον σύνδεσμο
paste-a-link = Επικόλληση συνδέσμου
open-link = Άνοιγμα συνδέσμου
share-opened = Αν ο σύνδεσμος δεν στάλθηκε, μπορείτε να τον αντιγράψετε.
share-cancelled = Δεν στάλθηκε τίποτα.
copy-link = Αντιγραφή συνδέσμου
link-copied = Ο σύνδεσμος αντιγράφηκε. Περιέχει την αρχική θέση και όλες τις κινήσεις, και ανοίγει με ανθρώπους και στις δύο πλευρές.
puzzle-link-copied = Ο σύνδεσμος αντιγράφηκε. Ανοίγει αυτόν τον γρίφο από την αρχή του.
link-refused = Ο σύνδεσμος δεν άνοιξε: { $reason }
file-refused = Το αρχείο { $name } δεν άνοιξε: { $reason }
paste-refused = Το επικολλημένο κείμενο δεν άνοιξε: { $reason }
open-in-editor = Άνοιγμα για διόρθωση
pack-refused = Η συλλογή με τις πίστες δεν άνοιξε: { $reason }
pack-gone = δεν είναι πια αποθηκευμένη, οπότε ανοίξτε ξανά το αρχείο της.
pasted-text = Επικολλημένο κείμενο
import-title = Αυτή είναι η πίστα;
import-notes = { $name }. { $notes }
import-level = Πίστα
import-level-of = Πίστα { $level } από { $levels }
import-level-passed = Πίστα { $level } από { $levels } ✓
import-flip = Αναποδογύρισμα
import-add = Προσθήκη άδειου σωλήνα
import-remove = Αφαίρεση του επιπλέον σωλήνα
import-play = Παίξτε αυτή την πίστα
import-refused = Αυτό δεν γίνεται: { $reason }
note-skipped =
    { $more ->
        [0] Η γραμμή { $line } («{ $text }») παραλείφθηκε, επειδή δεν ανήκει στο πλέγμα.
       *[other] Η γραμμή { $line } («{ $text }») και { $more } ακόμη παραλείφθηκαν, επειδή δεν ανήκουν στο πλέγμα.
    }
note-unknown-pieces = Κάθε «?» θεωρήθηκε κρυμμένη μπάλα.

## Why a file is refused. These are clauses.

read-reason = { $clause }.
read-place = γραμμή { $line }, στήλη { $column }: { $clause }
read-in-level = στην πίστα { $level }, { $clause }
read-in-mode = στο «{ $mode }», { $clause }
read-in-answer = στην απάντηση { $number }, { $clause }
read-unknown-mode = ανήκει σε τρόπο παιχνιδιού που αυτή η έκδοση δεν γνωρίζει: «{ $mode }»
read-mode-unfit = το πλέγμα δεν μπορεί να παιχτεί με αυτόν τον τρόπο
read-too-many-variations = οι παραλλαγές του έχουν συνολικά πάνω από 200.000 κινήσεις
read-stored-damaged = έχει αλλοιωθεί
read-not-unicode = αυτό δεν είναι κείμενο Unicode. Αποθηκεύστε το αρχείο ως UTF-8 και ανοίξτε το ξανά
read-in-variation = στην παραλλαγή { $number }, { $clause }
read-in-start = στην αρχική θέση, { $clause }
read-example = Ένα πλέγμα του παιχνιδιού «{ $game }» είναι κάπως έτσι:
read-too-large = ξεπερνά τα 2 MB
read-too-deep = το JSON του έχει πάνω από 16 επίπεδα ένθεσης
read-too-many-moves = έχει πάνω από 10.000 κινήσεις
read-too-many-levels = έχει πάνω από 5.000 πίστες
read-too-many-lines = έχει πάνω από { $most } γραμμές, περισσότερες από κάθε πλέγμα
read-too-many-cells = έχει πάνω από { $most } κελιά σε μία σειρά, περισσότερα από κάθε πλέγμα
read-not-text = δεν είναι αρχείο κειμένου (αποθηκεύστε πρώτα το υπολογιστικό φύλλο ως CSV)
picture-too-large = είναι εικόνα μεγαλύτερη από 30 MB
picture-too-many-pixels = είναι εικόνα με περισσότερα από 40 εκατομμύρια εικονοστοιχεία
picture-damaged = η εικόνα είναι κομμένη ή κατεστραμμένη
picture-no-game = δεν φαίνεται στην εικόνα καμία πίστα, ούτε πλέγμα του παιχνιδιού «Τέσσερα στη Σειρά»
picture-unmeasured = το μέγεθος του πλέγματος στην εικόνα δεν είναι σίγουρο· ανοίξτε την εικόνα στη σελίδα για να το επιβεβαιώσετε
picture-unknown-format = αυτό το είδος εικόνας δεν διαβάζεται εδώ· πάρτε ένα στιγμιότυπό της, ή αποθηκεύστε την ως PNG ή JPEG
picture-reader-not-loaded = το τμήμα του Parlour που διαβάζει εικόνες δεν φορτώθηκε· ελέγξτε τη σύνδεσή σας και δοκιμάστε ξανά.
read-no-board = δεν περιέχει πλέγμα
read-unknown-layout = δεν περιέχει πλέγμα, ή η διάταξή του δεν είναι γνωστή στο Parlour
read-two-boards = έχει ένα πλέγμα στο «{ $first }» και άλλο στο «{ $second }»· κρατήστε μόνο αυτό που θέλετε
read-two-links = έχει συνδέσμους για πολλές παρτίδες· ανοίξτε μία κάθε φορά
read-other-game = περιέχει πλέγμα του παιχνιδιού «{ $game }»
read-two-games = διαβάζεται και ως { $first } και ως { $second }· διαλέξτε πρώτα παιχνίδι
read-newer-version = φτιάχτηκε από νεότερη έκδοση του Parlour (μορφή { $version }), οπότε ενημερώστε το Parlour για να ανοίξει
read-damaged-link = ο σύνδεσμος είναι κομμένος ή αλλαγμένος, οπότε ζητήστε τον ξανά
read-uneven-row =
    { $cells ->
        [one] αυτή η σειρά έχει { $cells } κελί, ενώ οι άλλες έχουν { $usual }
       *[other] αυτή η σειρά έχει { $cells } κελιά, ενώ οι άλλες έχουν { $usual }
    }
read-empty-row = αυτή η σειρά είναι άδεια
read-json-broken =
    { $is_cut_off ->
        [yes] το JSON του είναι χαλασμένο (τελειώνει πρόωρα)
       *[no] το JSON του είναι χαλασμένο (ελέγξτε εδώ τα κόμματα, τα εισαγωγικά και τις αγκύλες)
    }
read-json-too-many-objects = το JSON του έχει πάνω από 100.000 αντικείμενα
read-no-version = η αποθηκευμένη παρτίδα δεν έχει έκδοση μορφής
read-backup = είναι αντίγραφο ασφαλείας πολλών παρτίδων, που συγχωνεύεται μόνο με το «Άνοιγμα αρχείου» της σελίδας
read-saved-game-damaged = η αποθηκευμένη παρτίδα έχει αλλοιωθεί (το πεδίο «{ $field }» λείπει ή είναι λάθος)
read-place-past-end = το σημείο της παρτίδας, { $place }, είναι πέρα από την τελευταία κίνηση
read-unplayable = η κίνηση { $number } («{ $text }») δεν μπορεί να παιχτεί: { WITHOUT_STOP($why) }

## The typed dialogue. The commands themselves are the same in every language.

typed-play = Παιχνίδι με πληκτρολόγηση
transcript = Διάλογος
command = Εντολή
command-placeholder = Γράψτε κίνηση, ή help
typed-commands = Επίσης: undo (αναίρεση), redo (επανάληψη), board (πλέγμα), hint (υπόδειξη), help (βοήθεια). Για διακοπή και αποθήκευση του πλέγματος: 0,0=E (ή quit).
typed-key = Στο πλέγμα: { $symbols }.
typed-symbol = { $symbol } = { $name }
typed-stuck = Δεν υπάρχει άλλη κίνηση. Αναιρέστε μία ή ξεκινήστε από την αρχή.
typed-hint = Υπόδειξη: { $hint }
typed-hint-move = Υπόδειξη: { $hint } Γράψτε { $notation }
typed-saved = Αποθήκευση του { $file }...έγινε
typed-goodbye = Εις το επανιδείν!
typed-not-entered = Διακοπή εδώ. Καταχωρίσεις που παραλείφθηκαν: { $left }.

## The terminal

terminal-in-file = { $file }: { $reason }
terminal-on-line = γραμμή { $line }: { $reason }
terminal-game-over = η παρτίδα τελείωσε, άρα δεν υπάρχει κίνηση
terminal-computer-plays = Ο υπολογιστής παίζει { $notation }
terminal-cannot-write = το { $file } δεν γράφτηκε: { $reason }. Το πλέγμα τυπώθηκε παραπάνω.
terminal-first-level = Παίζεται η πρώτη από { $levels } πίστες.
terminal-flipped = Έπειτα κάθε σωλήνας αναποδογυρίστηκε, όπως ζητά το --flip.
terminal-may-flip = Αν είναι ανάποδα, προσθέστε --flip.
terminal-side-cannot-move = --turn: αυτή η πλευρά δεν έχει κίνηση σε αυτό το πλέγμα
terminal-unknown-pieces = κάποιες μπάλες είναι άγνωστες, οπότε δεν παίζεται· για συμβουλή, δώστε τη γραμμή του στο: parlour solve { $game }
terminal-bad-lines = Γραμμές με σφάλματα: { $lines }
terminal-book-damaged = συνέχεια χωρίς τα δεδομένα υποδείξεων, που έχουν αλλοιωθεί
terminal-no-interrupts = το Ctrl-C δεν θα αποθηκεύσει την παρτίδα
terminal-no-randomness = το σύστημα δεν δίνει τυχαίους αριθμούς, οπότε προσθέστε --seed
system-not-found = δεν υπάρχει τέτοιο αρχείο ή φάκελος
system-not-allowed = δεν επιτρέπεται η πρόσβαση
system-is-a-folder = είναι φάκελος
system-disk-full = ο δίσκος είναι γεμάτος
usage-no-turn = το --turn ισχύει μόνο για το three-musketeers
usage-no-flip = το --flip ισχύει μόνο για πλέγματα του ball-sort
usage-no-opponent = το { $game } παίζεται από έναν παίκτη, άρα ο υπολογιστής δεν έχει πλευρά· δοκιμάστε: parlour solve { $game }
usage-no-such-rule = το --{ $rule } είναι μόνο για το { $games }
usage-size-refused = --size: { $reason }
usage-bad-size = το «{ $value }» δεν είναι μέγεθος. Γράψτε το μέγεθος ως 7x6.
usage-bad-value = το «{ $value }» δεν ταιριάζει στο { $argument }. Δείτε το --help.
usage-not-a-choice = το «{ $value }» δεν ταιριάζει στο { $argument }. Οι δυνατές τιμές είναι: { $values }.
usage-missing = λείπει το { $argument }. Δείτε το --help.
usage-unexpected = το { $argument } δεν έχει θέση εδώ. Δείτε το --help.
help-parlour = Παίξτε και λύστε τα παιχνίδια Οι Τρεις Σωματοφύλακες, Μπάλες σε Τάξη και Τέσσερα στη Σειρά.
help-usage = Χρήση:
help-commands = Εντολές
help-heading =
    { $is_option ->
        [yes] Επιλογές
       *[no] Ορίσματα
    }
help-with-values = { $help } [{ $values }]
help-play = Παρτίδα με πληκτρολόγηση κινήσεων, με αντίπαλο άνθρωπο ή τον υπολογιστή
help-play-details =
    Το πλέγμα αποθηκεύεται ως out-FILE, δίπλα στο FILE, όταν τελειώσει η παρτίδα ή όταν τη
    σταματήσετε με 0,0=E, με Ctrl-C ή με το τέλος της εισόδου.
help-check = Λέει ποιο παιχνίδι περιέχει ένα αρχείο, και τυπώνει κάθε θέση του σε μία γραμμή
help-check-details = Ό,τι χρειάστηκε να υποτεθεί γράφεται στην έξοδο σφαλμάτων.
help-solve = Διαβάζει μία θέση ανά γραμμή, και την τυπώνει με το ακριβές αποτέλεσμά της
help-solve-details =
    Στο connect-four μια θέση είναι οι στήλες που παίχτηκαν, όπως 4453, ή «-» για το άδειο πλέγμα.
    Το αποτέλεσμα είναι ένα σκορ για την πλευρά που παίζει: το 0 είναι ισοπαλία, πάνω από 0 νίκη
    και κάτω από 0 ήττα. Νίκη με το τελευταίο πούλι του νικητή μετρά 1, και κάθε πούλι νωρίτερα 1 ακόμη.

    Στο three-musketeers το αποτέλεσμα είναι ο νικητής, m ή c, και οι κινήσεις και των δύο πλευρών
    ως το τέλος. Στο ball-sort είναι οι ελάχιστες κινήσεις ή «unsolvable». Το «parlour check FILE»
    τυπώνει τη θέση ενός αρχείου σε μία γραμμή.

    Ό,τι δεν έχει αποδειχθεί είναι «?», ή «<=N» αν είναι γνωστή κάποια λύση.
help-move = Διαβάζει μία θέση ανά γραμμή, και την τυπώνει με την κίνηση του υπολογιστή
help-move-details =
    Οι θέσεις γράφονται όπως στο «solve». Κάθε απάντηση τυπώνεται αμέσως, ώστε ένα πρόγραμμα να
    μπορεί να παίξει μέσω διοχέτευσης. Μια τελειωμένη παρτίδα παίρνει την απάντηση «error».
help-help = Εμφάνιση βοήθειας
help-version = Εμφάνιση της έκδοσης
help-lang = Η γλώσσα, αν δεν θέλετε αγγλικά
help-game = Ποιο παιχνίδι
help-preferred-game = Το παιχνίδι που επιλέγεται αν το αρχείο ταιριάζει σε περισσότερα
help-file-to-play = Πλέγμα ή αποθηκευμένη παρτίδα για αφετηρία
help-file-to-check = Πλέγμα, συλλογή από πίστες, αποθηκευμένη παρτίδα ή εικόνα του ball-sort ή του connect-four
help-size-to-play = Το μέγεθος νέου πλέγματος (στήλες x σειρές, ή σωλήνες x ύψος), ή του πλέγματος για μια λίστα στηλών
help-size-to-solve = Το μέγεθος του πλέγματος για τις λίστες στηλών του connect-four
help-seed = Δίνει κάθε φορά την ίδια μοιρασιά στο ball-sort, ή τις ίδιες κινήσεις του υπολογιστή
help-seed-to-move = Δίνει κάθε φορά την ίδια κίνηση σε μια θέση
help-difficulty = Πόσο καλά παίζει ο υπολογιστής
help-computer = Παρτίδα με αντίπαλο τον υπολογιστή, που παίρνει τη δεύτερη πλευρά
help-second = Παίρνετε εσείς τη δεύτερη πλευρά
help-turn = Ποιος παίζει στο three-musketeers: οι σωματοφύλακες ή ο καρδινάλιος
help-flip = Αναποδογυρίζει τους σωλήνες ενός αρχείου του ball-sort
help-moves = Προσθέτει ΚΙΝΗΣΗ:ΑΠΟΤΕΛΕΣΜΑ για κάθε επιτρεπτή κίνηση
help-no-book = Αναζήτηση χωρίς τα ενσωματωμένα δεδομένα υποδείξεων
help-plan = Προσθέτει το σχέδιο με το οποίο κερδίζει ή φέρνει ισοπαλία η πλευρά που μόλις έπαιξε, αν βρεθεί

## Three Musketeers

three-musketeers-title = Τρεις Σωματοφύλακες
three-musketeers-blurb = Τρεις ξιφομάχοι πρέπει όλο να τρώνε στρατιώτες, ενώ οι άνδρες του καρδιναλίου τούς παρασύρουν στην ίδια ευθεία.
three-musketeers-rule-1 = Οι κόκκινοι σωματοφύλακες παίζουν πρώτοι. Ένας πηγαίνει πάνω, κάτω, αριστερά ή δεξιά, στο τετράγωνο ενός στρατιώτη, και τον τρώει. Αν μπορούν να φάνε, είναι υποχρεωμένοι.
three-musketeers-rule-2 = Έπειτα ένας λευκός στρατιώτης του καρδιναλίου Richelieu πηγαίνει σε διπλανό άδειο τετράγωνο.
three-musketeers-rule-3 = Ο καρδινάλιος κερδίζει μόλις οι τρεις σωματοφύλακες βρεθούν στην ίδια σειρά ή στήλη. Ένας κύκλος με «!» προειδοποιεί για τέτοια κίνηση.
three-musketeers-rule-4 = Οι σωματοφύλακες κερδίζουν αν, όταν παίζουν, δεν έχουν στρατιώτη δίπλα τους, ή αν ο καρδινάλιος δεν έχει κίνηση.
three-musketeers-side =
    { $side ->
       *[first] Σωματοφύλακες
        [second] Καρδινάλιος
    }
three-musketeers-goal =
    { $side ->
       *[first] Σκοπός: να μην έχουν τι να φάνε
        [second] Σκοπός: οι τρεις στην ίδια ευθεία
    }
three-musketeers-to-move =
    { $side ->
       *[first] Παίζουν οι σωματοφύλακες
        [second] Παίζει ο καρδινάλιος
    }
three-musketeers-to-win =
    { $side ->
       *[first] Οι σωματοφύλακες παίζουν και κερδίζουν
        [second] Ο καρδινάλιος παίζει και κερδίζει
    } σε { $moves ->
        [one] { $moves } κίνηση
       *[other] { $moves } κινήσεις
    }
three-musketeers-winning =
    { $side ->
       *[first] Κερδίζουν οι σωματοφύλακες
        [second] Κερδίζει ο καρδινάλιος
    }
three-musketeers-won =
    { $side ->
       *[first] Νίκησαν οι σωματοφύλακες!
        [second] Νίκησαν οι στρατιώτες του καρδιναλίου Richelieu!
    }
three-musketeers-give-turn =
    { $side ->
       *[first] Να παίξουν οι σωματοφύλακες
        [second] Να παίξει ο καρδινάλιος
    }
three-musketeers-musketeer = σωματοφύλακας
three-musketeers-soldier = στρατιώτης
three-musketeers-move = { $from } προς { $to }
three-musketeers-soldiers-left =
    { $soldiers ->
        [one] Απομένει { $soldiers } στρατιώτης.
       *[other] Απομένουν { $soldiers } στρατιώτες.
    }
three-musketeers-in-line = Οι τρεις σωματοφύλακες είναι στην ίδια ευθεία.
three-musketeers-no-soldiers = Δεν απέμεινε κανένας στρατιώτης.
three-musketeers-out-of-reach = Κανένας σωματοφύλακας δεν έχει στρατιώτη δίπλα του.
three-musketeers-no-steps = Κανένας στρατιώτης δεν μπορεί να κινηθεί.
three-musketeers-odds = Με τέλειο παιχνίδι ο καρδινάλιος κερδίζει από την αρχή, οπότε η τέχνη των σωματοφυλάκων είναι να αντέξουν ώσπου να σφάλει.
three-musketeers-reason =
    { $motif ->
        [only-lining-captures] αφήνει στους σωματοφύλακες μόνο κινήσεις που τους φέρνουν στην ίδια ευθεία
        [one-capture] αφήνει στους σωματοφύλακες μόνο μία κίνηση
        [one-safe-capture] αφήνει στους σωματοφύλακες μόνο μία κίνηση που δεν τους φέρνει στην ίδια ευθεία
        [one-step-from-line] αφήνει τους σωματοφύλακες ένα βήμα πριν βρεθούν στην ίδια ευθεία
        [out-of-reach] βγάζει τους σωματοφύλακες εκεί που δεν φτάνει κανένας στρατιώτης
        [only-safe-capture] είναι η μόνη που δεν φέρνει τους σωματοφύλακες στην ίδια ευθεία
        [further-from-line] απομακρύνει τους σωματοφύλακες από το να βρεθούν στην ίδια ευθεία
        [no-soldier-beside] πάει έναν σωματοφύλακα εκεί που δεν έχει στρατιώτη δίπλα του
        [keeps-choice] κρατά επιλογή από ασφαλείς κινήσεις, όποια κι αν είναι η απάντηση
        [keeps-distance] δεν φέρνει τους σωματοφύλακες πιο κοντά στην ίδια ευθεία, ενώ μια άλλη θα τους έφερνε
        [fewest-at-hand] αφήνει τους λιγότερους στρατιώτες κοντά στους σωματοφύλακες
        [every-capture-nears] αφήνει στους σωματοφύλακες μόνο κινήσεις που τους φέρνουν πιο κοντά στην ίδια ευθεία
        [prepares-one-capture] ετοιμάζεται να αφήσει στους σωματοφύλακες μία μόνο ασφαλή κίνηση, όποιον κι αν φάνε τώρα
        [shuts-way-out] στερεί από τους σωματοφύλακες την κίνηση που τους απομάκρυνε από την ίδια ευθεία
        [fewer-captures] αφήνει στους σωματοφύλακες λιγότερες επιλογές
        [fewest-captures] αφήνει στους σωματοφύλακες όσο λιγότερες ασφαλείς κινήσεις γίνεται
        [brings-soldier] φέρνει έναν στρατιώτη αρκετά κοντά για να γίνει το επόμενο δόλωμα
        [more-at-hand] αφήνει κοντά στους σωματοφύλακες περισσότερους στρατιώτες απ' όσους χρειαζόταν
        [allows-same-distance] προσφέρει στρατιώτη που δεν φέρνει τους σωματοφύλακες πιο κοντά στην ίδια ευθεία
        [more-captures] αφήνει στους σωματοφύλακες περισσότερες ασφαλείς κινήσεις απ' όσες χρειαζόταν
        [lures-from-soldiers] αφήνει έναν σωματοφύλακα να πάει εκεί που έχει λιγότερους στρατιώτες κοντά για δόλωμα
        [allows-only-lining] επιτρέπει στον καρδινάλιο να αφήσει στους σωματοφύλακες μόνο κινήσεις που τους φέρνουν στην ίδια ευθεία
        [nearer-to-line] φέρνει τους σωματοφύλακες πιο κοντά στο να βρεθούν στην ίδια ευθεία
        [allows-one-capture] επιτρέπει στον καρδινάλιο να αφήσει στους σωματοφύλακες μόνο μία ασφαλή κίνηση
        [no-capture] δεν αφήνει στους σωματοφύλακες κανέναν να φάνε
        [allows-escape] αφήνει τους σωματοφύλακες να ξεφύγουν από κάθε στρατιώτη
        [allows-further] αφήνει τους σωματοφύλακες να απομακρυνθούν από την ίδια ευθεία
        [leaves-choice] αφήνει στους σωματοφύλακες επιλογή από ασφαλείς κινήσεις
       *[lines-up] φέρνει και τους τρεις σωματοφύλακες στην ίδια ευθεία
    }
three-musketeers-theme =
    { $motif ->
        [one-capture] η αναγκαστική κίνηση
        [one-safe-capture] μία μόνο ασφαλής κίνηση
        [only-lining-captures] μόνο κινήσεις που χάνουν
       *[out-of-reach] μακριά από κάθε στρατιώτη
    }
three-musketeers-idea =
    { $idea ->
       *[moves] Πώς κινούνται τα τεμάχια
        [line] Ποτέ στην ίδια ευθεία
        [one] Δύο στην ίδια ευθεία
        [two] Η μοναδική κίνηση
        [three] Οδηγώντας βήμα βήμα
        [feed] Θυσία στρατιώτη
        [apart] Σε απόσταση
        [corner] Τρώγοντας προς μια άδεια γωνία
        [escape] Εκεί που δεν φτάνει κανείς
        [choice] Κρατήστε επιλογές
    }
three-musketeers-replies =
    { $side ->
        [first] Οι σωματοφύλακες απαντούν: { $move_name }.
       *[second] Ο καρδινάλιος απαντά: { $move_name }.
    }
three-musketeers-story-turned =
    { $side ->
        [first] Οι σωματοφύλακες έχασαν την παρτίδα με την κίνηση { $number } ({ $move_name }).
       *[second] Ο καρδινάλιος έχασε την παρτίδα με την κίνηση { $number } ({ $move_name }).
    }
three-musketeers-story-losing =
    { $side ->
        [first] Οι σωματοφύλακες χάνουν από την κίνηση { $number } ({ $move_name }) και μετά, αν ο καρδινάλιος παίξει τέλεια.
       *[second] Ο καρδινάλιος χάνει από την κίνηση { $number } ({ $move_name }) και μετά, αν οι σωματοφύλακες παίξουν τέλεια.
    }
three-musketeers-story-winning =
    { $side ->
        [first] Οι σωματοφύλακες είχαν σίγουρη νίκη { $since }, και δεν την άφησαν ποτέ.
       *[second] Ο καρδινάλιος είχε σίγουρη νίκη { $since }, και δεν την άφησε ποτέ.
    }
three-musketeers-story-plan =
    { $side ->
        [first] { CAPITALISED($since) } δεν γινόταν τίποτα: οι σωματοφύλακες μπορούσαν να επιβάλουν κάθε απάντηση ως το τέλος.
       *[second] { CAPITALISED($since) } δεν γινόταν τίποτα: ο καρδινάλιος μπορούσε να επιβάλει κάθε απάντηση ως το τέλος.
    }
three-musketeers-march =
    { $side ->
        [first] Οι σωματοφύλακες δεν σταματιούνται πια. Ακολουθήστε τους αριθμούς: κάθε βήμα του καρδιναλίου είναι αναγκαστικό, αφού κάθε άλλο χάνει αμέσως.
       *[second] Ο καρδινάλιος δεν σταματιέται πια. Ακολουθήστε τους αριθμούς: κάθε κίνηση των σωματοφυλάκων είναι αναγκαστική, αφού δεν έχουν άλλη ασφαλή.
    }
three-musketeers-course-part =
    { $number ->
        [30] Με τους σωματοφύλακες
       *[other] Από { $number } στρατιώτες
    }
three-musketeers-ending-as =
    { $side ->
        [first] Ένα φινάλε με τους σωματοφύλακες
       *[second] Ένα φινάλε με τον καρδινάλιο
    }
three-musketeers-banner = { "*** Οι Τρεις Σωματοφύλακες ***" }
three-musketeers-instructions =
    Οι σωματοφύλακες (M) πηγαίνουν πάνω σε στρατιώτες (o) και τους τρώνε. Οι στρατιώτες πηγαίνουν σε άδεια τετράγωνα.
    Ο καρδινάλιος κερδίζει μόλις οι τρεις σωματοφύλακες βρεθούν στην ίδια σειρά ή στήλη.
    Οι σωματοφύλακες κερδίζουν αν δεν έχουν κανέναν να φάνε, ή αν ο καρδινάλιος δεν έχει κίνηση.
    Οι σειρές είναι A-E και οι στήλες 1-5. Οι κατευθύνσεις είναι L, R, U και D: αριστερά, δεξιά, πάνω και κάτω.
    Γράψτε την κίνηση ως σειρά,στήλη=κατεύθυνση. Για παράδειγμα, το A,5=L μετακινεί αριστερά τον πάνω δεξιά σωματοφύλακα.
three-musketeers-prompt =
    { $side ->
       *[first] Δώστε την κίνηση του σωματοφύλακα
        [second] Δώστε την κίνηση του εχθρού
    }
three-musketeers-bad-shape = Γράψτε την κίνηση ως σειρά,στήλη=κατεύθυνση, όπως A,5=L.
three-musketeers-bad-row = Η σειρά πρέπει να είναι γράμμα από το A έως το E.
three-musketeers-bad-column = Η στήλη πρέπει να είναι αριθμός από το 1 έως το 5.
three-musketeers-bad-direction = Η κατεύθυνση πρέπει να είναι L, R, U ή D.
three-musketeers-cannot-move = Δεν μπορείτε να κινηθείτε εκεί! { $why }
three-musketeers-empty-square = Το τετράγωνο είναι άδειο.
three-musketeers-other-side = Το τεμάχιο ανήκει στην άλλη πλευρά.
three-musketeers-off-board = Η κίνηση βγαίνει έξω από το πλέγμα ή είναι λανθασμένη. Μείνετε μέσα στο πλέγμα.
three-musketeers-not-one-step = Κάθε τεμάχιο κάνει ένα βήμα πάνω, κάτω, αριστερά ή δεξιά.
three-musketeers-no-capture = Ο σωματοφύλακας πρέπει να φάει στρατιώτη.
three-musketeers-blocked = Ο στρατιώτης χρειάζεται άδειο τετράγωνο.
three-musketeers-turn-worked-out =
    { $side ->
       *[first] Από το πλέγμα προκύπτει ότι παίζουν οι σωματοφύλακες.
        [second] Από το πλέγμα προκύπτει ότι παίζει ο καρδινάλιος.
    }
three-musketeers-other-mark = Το { $mark } διαβάστηκε ως Σωματοφύλακας, γιατί υπάρχουν τρία.
three-musketeers-turn-lost-in-terminal =
    { $side ->
       *[first] Όταν ανοίξει αυτό το αρχείο, θα παίζουν οι σωματοφύλακες. Για να μείνει όπως είναι τώρα, ανοίξτε το με --turn c.
        [second] Όταν ανοίξει αυτό το αρχείο, θα παίζει ο καρδινάλιος. Για να μείνει όπως είναι τώρα, ανοίξτε το με --turn m.
    }
three-musketeers-wrong-size =
    το πλέγμα έχει { $rows ->
        [one] { $rows } σειρά
       *[other] { $rows } σειρές
    } με { $columns ->
        [one] { $columns } τετράγωνο
       *[other] { $columns } τετράγωνα
    }· χρειάζεται { $size } με { $size }
three-musketeers-wrong-count =
    { $count ->
        [0] δεν υπάρχουν σωματοφύλακες
        [1] υπάρχει ένας σωματοφύλακας
       *[other] υπάρχουν { $count } σωματοφύλακες
    }· χρειάζονται τρεις
three-musketeers-unclear-zero = το «0» στο { $square } μπορεί να είναι στρατιώτης ή άδειο τετράγωνο· γράψτε o ή τελεία
three-musketeers-unknown-piece = άγνωστο τεμάχιο «{ $piece }» στο { $square }· χρησιμοποιήστε M, o ή τελεία
three-musketeers-bad-side = μετά τις σειρές μπορεί να γραφτεί μόνο η πλευρά που παίζει, m ή c

## Ball Sort

ball-sort-title = Μπάλες σε Τάξη
ball-sort-blurb = Ένας ήσυχος γρίφος για έναν. Δώστε σε κάθε χρώμα τον σωλήνα του, με όσο λιγότερες κινήσεις μπορείτε.
ball-sort-rule-1 = Πατήστε έναν σωλήνα για να σηκώσετε την πάνω μπάλα του, και έναν άλλον για να την αφήσετε. Ή σύρετέ την.
ball-sort-rule-2 = Κάθε χρώμα μπαίνει μόνο πάνω στο ίδιο χρώμα ή σε άδειο σωλήνα.
ball-sort-rule-3 = Κερδίζετε όταν κάθε σωλήνας είναι άδειος ή γεμάτος με ένα χρώμα. Κάθε νέα μοιρασιά λύνεται.
ball-sort-rule-pour = Εδώ με μία κίνηση φεύγουν μαζί όλες οι πάνω μπάλες του ίδιου χρώματος, ή όσες χωρούν.
ball-sort-move-takes =
    { $pours ->
        [yes] Το πάνω χρώμα φεύγει όλο μαζί.
       *[no] Φεύγει μία μπάλα τη φορά.
    }
ball-sort-pour-question = Κάθε κίνηση παίρνει
ball-sort-one-ball = Μία μπάλα τη φορά
ball-sort-whole-run = Όλες οι όμοιες μαζί
ball-sort-pour-help = Στο ball-sort, μια κίνηση παίρνει όλες τις συνεχόμενες μπάλες ενός χρώματος, ή όσες χωρούν
ball-sort-hidden-balls = Κρυμμένες μπάλες
ball-sort-hidden-help = Στο ball-sort, μια μπάλα μένει κρυμμένη ώσπου να βρεθεί στο πάνω χρώμα του σωλήνα της
ball-sort-with-hidden = { $size }, κρυμμένες μπάλες
ball-sort-unknown-ball = κρυμμένη
ball-sort-rule-hidden = Μια κρυμμένη μπάλα γυρίζει όταν την αποκαλύψετε, και μένει φανερή αν ξεκινήσετε από την αρχή.
ball-sort-mystery-how = Αποκαλύψτε ένα «?» για να δείτε το χρώμα του.
ball-sort-hint-stuck = Από εδώ δεν φτάνετε σε κανένα κρυμμένο χρώμα. Ξεκινήστε από την αρχή: όσα είδατε μένουν φανερά.
ball-sort-name-it-first = Μια άγνωστη μπάλα είναι στην κορυφή ενός σωλήνα, οπότε χρειάζεται πρώτα το χρώμα της.
ball-sort-unknown-on-top = η πάνω μπάλα του σωλήνα { $tube } είναι κρυμμένη, ενώ κρύβονται μόνο όσες έχουν άλλη από πάνω
ball-sort-unknown-total = μαζί με τις κρυμμένες, ο αριθμός των μπαλών είναι { $balls }, που δεν γεμίζει σωλήνες των { $height }
ball-sort-unknown-colours = ο αριθμός των χρωμάτων θα ήταν { $known }, αλλά οι μπάλες φτάνουν μόνο για { $most }
ball-sort-locked-tubes = έχει κλειδωμένους σωλήνες, που το Parlour δεν υποστηρίζει ακόμη
ball-sort-survey-question =
    { $moves ->
        [0] Τι φάνηκε στον σωλήνα { $tube };
       *[other] Τι φαίνεται μετά στον σωλήνα { $tube };
    }
ball-sort-survey-remembered = Από εδώ δεν υπάρχει συνέχεια. Το Parlour θυμάται κάθε μπάλα που είδατε.
ball-sort-survey-all-known = Όλες οι μπάλες είναι γνωστές
ball-sort-survey-too-many = αυτό δεν γίνεται: το χρώμα αυτό ({ $colour }) έχει ήδη και τις { $height } μπάλες του
ball-sort-survey-other-picture = η εικόνα δεν συμφωνεί με τις κινήσεις ως τώρα
ball-sort-survey-out-of-turn = η απάντηση δεν ταιριάζει σε αυτό το βήμα
ball-sort-coaching =
    { $moves ->
        [0] Πατήστε έναν σωλήνα για να σηκώσετε το πάνω χρώμα. Μετά πατήστε όπου δείχνει το βέλος.
        [1] Κάθε χρώμα μπαίνει πάνω στο ίδιο χρώμα ή σε άδειο σωλήνα.
       *[other] Δώστε σε κάθε χρώμα τον δικό του σωλήνα.
    }
ball-sort-offer-tube = +1 σωλήνας για ένα αστέρι
ball-sort-tube-in-bar = Σωλήνας
ball-sort-cost-of-tube = Ο επιπλέον σωλήνας κόστισε ένα αστέρι.
ball-sort-one-more-tube =
    { $would_do ->
        [yes] Με έναν σωλήνα ακόμη λύνεται.
       *[no] Ένας σωλήνας ακόμη δεν αρκεί.
    }
ball-sort-offer-tube-and-solve = Προσθήκη σωλήνα και λύση
ball-sort-tubes = Σωλήνες
ball-sort-height = Ύψος
ball-sort-easy = Εύκολο
ball-sort-medium = Μέτριο
ball-sort-hard = Δύσκολο
ball-sort-expert = Για άσους
ball-sort-size = { $columns } σωλήνες των { $rows }
ball-sort-with-pour = { $size }, όλες μαζί
ball-sort-to-solve = Λύστε το σε { $moves } κινήσεις. Ως τώρα: { $made }
ball-sort-solved-in =
    { $moves ->
        [one] Τακτοποιήθηκαν σε { $moves } κίνηση.
       *[other] Τακτοποιήθηκαν σε { $moves } κινήσεις.
    }
ball-sort-solved-late = Λύθηκε, αλλά όχι με τις ελάχιστες κινήσεις
ball-sort-solved = Κερδίσατε!
ball-sort-chart-solved = Λύθηκε
ball-sort-progress = Έτοιμα χρώματα: { $sorted } από { $colours }.
ball-sort-reason =
    { $motif ->
        [frees-tube] ελευθερώνει έναν σωλήνα
        [completes] ολοκληρώνει έναν σωλήνα
        [uncovers] αποκαλύπτει ένα χρώμα που χωρά σε άλλον σωλήνα
        [digs] χρησιμοποιεί άδειο σωλήνα για να φτάσει το χρώμα από κάτω
        [no-moves] δεν αφήνει καμία κίνηση
        [changes-nothing] απλώς αλλάζει έναν σωλήνα με άλλον
        [last-space] πιάνει τον τελευταίο άδειο σωλήνα
        [buries] θάβει ένα χρώμα που χρειάζεται σε άλλον σωλήνα
       *[joins] ενώνει μπάλες του ίδιου χρώματος
    }
ball-sort-theme =
    { $motif ->
        [frees-tube] απελευθέρωση σωλήνα
        [uncovers] αποκάλυψη του επόμενου χρώματος
       *[completes] ολοκλήρωση σωλήνων
    }
ball-sort-idea =
    { $idea ->
       *[moves] Πώς κινείται μια μπάλα
        [empty] Ο άδειος σωλήνας
        [free] Ελευθερώστε έναν σωλήνα
        [uncover] Κοιτάξτε από κάτω
        [bury] Μη θάβετε ό,τι χρειάζεστε
        [last] Ο τελευταίος άδειος σωλήνας
        [pour] Όλες μαζί
    }
ball-sort-tube = Σωλήνας { $tube }
ball-sort-move = Σωλήνας { $from } προς { $to }
ball-sort-move-in-full = { $colour }, από { $from } σε { $to }
ball-sort-symbol = «{ $symbol }»
ball-sort-colour =
    { $paint ->
       *[red] κόκκινο
        [blue] μπλε
        [yellow] κίτρινο
        [green] πράσινο
        [purple] μοβ
        [orange] πορτοκαλί
        [light-blue] γαλάζιο
        [pink] ροζ
        [white] λευκό
        [black] μαύρο
        [light-green] λαχανί
        [brown] καφέ
        [gray] γκρι
        [dark-blue] σκούρο μπλε
        [dark-green] σκούρο πράσινο
        [magenta] φούξια
        [teal] πετρόλ
        [dark-red] μπορντό
        [light-purple] λιλά
        [olive] λαδί
        [beige] μπεζ
        [salmon] σομόν
        [cyan] τιρκουάζ
    }
ball-sort-banner = { "*** Μπάλες σε Τάξη ***" }
ball-sort-instructions =
    Δώστε σε κάθε σύμβολο τον σωλήνα του. Μια μπάλα μπαίνει πάνω στο ίδιο σύμβολο ή σε άδειο σωλήνα.
    Γράψτε από ποιον σωλήνα θα βγει και μετά σε ποιον θα μπει, ή και τα δύο μαζί: 1 3.
ball-sort-prompt-source = Από ποιον σωλήνα:
ball-sort-prompt-target = Σε ποιον σωλήνα:
ball-sort-you-won = ΚΕΡΔΙΣΑΤΕ
ball-sort-congratulations = Συγχαρητήρια!
ball-sort-bad-shape = Γράψτε από ποιον σωλήνα θα βγει η μπάλα και σε ποιον θα μπει, όπως 1 3.
ball-sort-no-such-tube = Δεν υπάρχει τέτοιος σωλήνας. Διαλέξτε από το 1 έως το { $tubes }.
ball-sort-same-tube = Είναι ο ίδιος σωλήνας. Διαλέξτε δύο διαφορετικούς.
ball-sort-empty-source = Αυτός ο σωλήνας είναι άδειος.
ball-sort-other-colour = Η μπάλα μπαίνει μόνο πάνω σε ίδιο χρώμα ή σε άδειο σωλήνα.
ball-sort-full-target = Αυτός ο σωλήνας είναι γεμάτος.
ball-sort-assumed-bottom-first = Θεωρήθηκε ότι κάθε σωλήνας γράφεται από κάτω προς τα πάνω.
ball-sort-assumed-top-first = Θεωρήθηκε ότι κάθε σωλήνας γράφεται από πάνω προς τα κάτω.
ball-sort-assumed-columns = Θεωρήθηκε ότι κάθε στήλη είναι ένας σωλήνας, με την κορυφή του στην πρώτη σειρά.
ball-sort-only-top-first = Κάθε σωλήνας διαβάστηκε από πάνω, γιατί μόνο έτσι είναι έγκυρος.
ball-sort-only-bottom-first = Κάθε σωλήνας διαβάστηκε από κάτω, γιατί μόνο έτσι είναι έγκυρος.
ball-sort-added-tubes = Προστέθηκαν δύο άδειοι σωλήνες, επειδή το αρχείο δεν έχει κανέναν.
ball-sort-wrong-tubes = ένα πλέγμα έχει από 3 έως { $most } σωλήνες, όχι { $tubes }
ball-sort-wrong-height = ένας σωλήνας χωρά από 2 έως { $most } μπάλες, όχι { $height }
ball-sort-mixed-heights = οι σωλήνες έχουν διαφορετικά ύψη, ενώ το Parlour παίζει μόνο με σωλήνες ίδιου ύψους
ball-sort-cannot-deal = μια νέα μοιρασιά έχει από 4 έως 16 σωλήνες (2 έως 14 χρώματα), όχι { $tubes }
ball-sort-no-deal = δεν βρέθηκε εγκαίρως μοιρασιά με λύση σε αυτό το μέγεθος· δοκιμάστε μικρότερο
ball-sort-no-balls = δεν υπάρχουν μπάλες
ball-sort-too-many-colours = υπάρχουν πάνω από { $most } χρώματα
ball-sort-floating = μια μπάλα στον σωλήνα { $tube } αιωρείται, χωρίς τίποτα από κάτω της
ball-sort-tally =
    { $count ->
        [one] { $count } μπάλα σε { $colour }
       *[other] { $count } μπάλες σε { $colour }
    }
ball-sort-wrong-counts =
    { $has_more ->
        [yes] { $tallies }, και άλλα
       *[no] { $tallies }
    }· { $colours ->
        [one] χρειάζονται { $needed }
       *[other] χρειάζονται { $needed } από κάθε χρώμα
    }
ball-sort-bad-colour = το «{ $name }» δεν μπορεί να είναι χρώμα
ball-sort-long-colour = το όνομα του χρώματος «{ $name }» ξεπερνά τα { $most } byte
ball-sort-overfull = ο σωλήνας { $tube } έχει πάνω από { $height } θέσεις
ball-sort-level-too-large = μια πίστα έχει το πολύ { $tubes } σωλήνες με { $height } μπάλες
ball-sort-wrong-tube-count = το πλήθος των γεμάτων σωλήνων δηλώνεται { $full }, αλλά ακολουθούν { $written }
ball-sort-lines-or-columns = διαβάζεται και με έναν σωλήνα ανά γραμμή ({ $by_lines }) και με έναν ανά στήλη ({ $by_columns })· αποθηκεύστε όποιο εννοείτε ως μοναδική γραμμή του αρχείου
ball-sort-expected-height = εδώ χρειάζεται το ύψος του σωλήνα
ball-sort-expected-tubes = μετά το ύψος χρειάζονται οι σωλήνες
ball-sort-expected-end = μετά τους σωλήνες επιτρέπεται μόνο η λέξη «pour»
ball-sort-expected-fewer = επιτρέπονται το πολύ { $most } σωλήνες
ball-sort-expected-balls = εδώ χρειάζονται μπάλες, ή - για άδειο σωλήνα
ball-sort-expected-name = εδώ χρειάζονται το σύμβολο και το όνομα ενός χρώματος
ball-sort-picture-is-this-it = Αυτή είναι η πίστα σας;
ball-sort-picture-hidden = Διαβάστηκε μόνο μέρος της πίστας
ball-sort-picture-fill-in = Δεν διαβάστηκε κάθε θέση ως μπάλα σε σωλήνα. Διαλέξτε χρώμα και πατήστε τις θέσεις του.
ball-sort-picture-no-board = Δεν βρέθηκε πίστα
ball-sort-picture-enter-by-hand = Δοκιμάστε ένα στιγμιότυπο όλης της πίστας, ή διαλέξτε χρώμα και πατήστε τις θέσεις του.
ball-sort-picture-partial = δεν διαβάστηκε κάθε θέση της εικόνας ως μπάλα σε σωλήνα
ball-sort-picture-doubtful = ένα χρώμα στον σωλήνα { $stack } είναι αμφίβολο· ανοίξτε την εικόνα στη σελίδα για να το επιβεβαιώσετε

## Connect Four

connect-four-title = Τέσσερα στη Σειρά
connect-four-blurb = Ρίξτε πούλια, στήστε παγίδες και κάντε πρώτοι τέσσερα στη σειρά.
connect-four-rule-1 = Ρίχνετε εναλλάξ από ένα πούλι σε μια στήλη. Πρώτο παίζει το κόκκινο X.
connect-four-rule-2 = Κερδίζετε με τέσσερα δικά σας πούλια στη σειρά: οριζόντια, κάθετα ή διαγώνια.
connect-four-rule-3 = Αν το πλέγμα γεμίσει χωρίς τέτοια τετράδα, η παρτίδα είναι ισόπαλη.
connect-four-columns = Στήλες
connect-four-rows = Σειρές
connect-four-small = Μικρό
connect-four-classic = Κλασικό
connect-four-large = Μεγάλο
connect-four-side =
    { $side ->
       *[first] Κόκκινο
        [second] Κίτρινο
    }
connect-four-goal =
    { $side ->
       *[first] Τέσσερα κόκκινα X
        [second] Τέσσερα κίτρινα O
    }
connect-four-to-move =
    { $side ->
       *[first] Παίζει το κόκκινο
        [second] Παίζει το κίτρινο
    }
connect-four-to-win =
    { $side ->
       *[first] Το κόκκινο
        [second] Το κίτρινο
    } παίζει και κερδίζει σε { $moves ->
        [one] { $moves } κίνηση
       *[other] { $moves } κινήσεις
    }
connect-four-winning =
    { $side ->
       *[first] Κερδίζει το κόκκινο
        [second] Κερδίζει το κίτρινο
    }
connect-four-won =
    { $side ->
       *[first] Νίκησε το κόκκινο!
        [second] Νίκησε το κίτρινο!
    }
connect-four-disc =
    { $side ->
       *[first] κόκκινο X
        [second] κίτρινο O
    }
connect-four-column = Στήλη { $column }
connect-four-under-way = Κερδίζει όποιος κάνει πρώτος τέσσερα στη σειρά.
connect-four-in-a-row =
    { $way ->
        [across] Τέσσερα στη σειρά, οριζόντια.
        [up] Τέσσερα στη σειρά, κάθετα.
        [diagonal] Τέσσερα στη σειρά, διαγώνια.
       *[many] Τέσσερα στη σειρά, και παραπάνω.
    }
connect-four-board-full = Το πλέγμα γέμισε.
connect-four-reason =
    { $motif ->
        [blocks] μπλοκάρει μια τετράδα
        [two-threats] δημιουργεί δύο απειλές μαζί, και μόνο η μία μπλοκάρεται
        [seven-trap] στήνει την παγίδα του 7: μια σειρά και μια διαγώνιο, με τη μία απειλή πάνω από την άλλη
        [stacked-threats] δημιουργεί δύο απειλές, τη μία πάνω από την άλλη
        [begins-sequence] αρχίζει μια αναγκαστική ακολουθία απειλών
        [no-safe-reply] { $side ->
            [first] αφήνει στο κίτρινο μόνο κινήσεις που χάνουν
           *[second] αφήνει στο κόκκινο μόνο κινήσεις που χάνουν
        }
        [stops-two-threats] { $side ->
            [first] εμποδίζει το κίτρινο να κάνει δύο απειλές
           *[second] εμποδίζει το κόκκινο να κάνει δύο απειλές
        }
        [stops-sequence] σταματά μια αναγκαστική ακολουθία
        [odd-threat] δημιουργεί απειλή σε μονή σειρά, που ευνοεί το κόκκινο
        [even-threat] δημιουργεί απειλή σε ζυγή σειρά, που ευνοεί το κίτρινο
        [only-safe-move] { $side ->
            [first] σε αντίθεση με όλες τις άλλες, δεν παίζει κάτω από απειλή του κίτρινου
           *[second] σε αντίθεση με όλες τις άλλες, δεν παίζει κάτω από απειλή του κόκκινου
        }
        [follow-up] εξασφαλίζει νίκη με απάντηση πάντα στην ίδια στήλη
        [forces-block] { $side ->
            [first] απειλεί τετράδα και αναγκάζει το κίτρινο να την κλείσει
           *[second] απειλεί τετράδα και αναγκάζει το κόκκινο να την κλείσει
        }
        [prepares-two-threats] ετοιμάζει δύο απειλές μαζί
        [prepares-sequence] ετοιμάζει μια αναγκαστική ακολουθία απειλών
        [lasting-threat] { $side ->
            [first] δημιουργεί απειλή, κάτω από την οποία το κίτρινο δεν πρέπει να παίξει
           *[second] δημιουργεί απειλή, κάτω από την οποία το κόκκινο δεν πρέπει να παίξει
        }
        [stops-threat] { $side ->
            [first] πιάνει τη θέση όπου το κίτρινο θα έκανε απειλή
           *[second] πιάνει τη θέση όπου το κόκκινο θα έκανε απειλή
        }
        [keeps-threat] περιμένει και κρατά μια απειλή σε ευνοϊκή σειρά
        [builds-threat] ετοιμάζει απειλή σε ευνοϊκή σειρά
        [keeps-clear] { $side ->
            [first] αποφεύγει τη θέση κάτω από την απειλή του κίτρινου
           *[second] αποφεύγει τη θέση κάτω από την απειλή του κόκκινου
        }
        [misses-win] αφήνει να χαθεί μια έτοιμη τετράδα
        [misses-block] { $side ->
            [first] αφήνει ανοιχτή την τετράδα του κίτρινου
           *[second] αφήνει ανοιχτή την τετράδα του κόκκινου
        }
        [under-threat] { $side ->
            [first] παίζει κάτω από απειλή του κίτρινου
           *[second] παίζει κάτω από απειλή του κόκκινου
        }
        [allows-two-threats] { $side ->
            [first] αφήνει το κίτρινο να κάνει δύο απειλές
           *[second] αφήνει το κόκκινο να κάνει δύο απειλές
        }
        [allows-sequence] { $side ->
            [first] αφήνει το κίτρινο να αρχίσει αναγκαστική ακολουθία
           *[second] αφήνει το κόκκινο να αρχίσει αναγκαστική ακολουθία
        }
        [spoils-threat] χαλά τη δική της απειλή σε ευνοϊκή σειρά
       *[wins] σχηματίζει τετράδα
    }
connect-four-theme =
    { $motif ->
        [begins-sequence] αναγκαστική ακολουθία
        [no-safe-reply] καμία ασφαλής κίνηση
        [seven-trap] η παγίδα του 7
        [stacked-threats] δύο απειλές, η μία πάνω από την άλλη
       *[two-threats] δύο απειλές μαζί
    }
connect-four-idea =
    { $idea ->
       *[drop] Πώς πέφτει ένα πούλι
        [four] Κάθετα και διαγώνια
        [block] Μπλοκάρετε την απειλή
        [under] Ποτέ κάτω από απειλή
        [double] Δύο απειλές μαζί
        [stacked] Απειλή πάνω σε απειλή
        [seven] Η παγίδα του 7
        [forcing] Κινήσεις που αναγκάζουν
        [rows] Μονές και ζυγές απειλές
        [top] Απάντηση από πάνω
        [pairs] Ζεύγη
        [first] Το κέντρο και οι πρώτες κινήσεις
        [yellow] Άμυνα με το κίτρινο
    }
connect-four-replies =
    { $side ->
        [first] Το κόκκινο απαντά: { $move_name }.
       *[second] Το κίτρινο απαντά: { $move_name }.
    }
connect-four-story-turned =
    { $side ->
        [first] { $is_lost ->
            [yes] Το κόκκινο έχασε την παρτίδα με την κίνηση { $number } ({ $move_name }).
           *[no] Το κόκκινο άφησε τη νίκη με την κίνηση { $number } ({ $move_name }), και έμεινε ισοπαλία με το καλύτερο παιχνίδι.
        }
       *[second] { $is_lost ->
            [yes] Το κίτρινο έχασε την παρτίδα με την κίνηση { $number } ({ $move_name }).
           *[no] Το κίτρινο άφησε τη νίκη με την κίνηση { $number } ({ $move_name }), και έμεινε ισοπαλία με το καλύτερο παιχνίδι.
        }
    }
connect-four-story-losing =
    { $side ->
        [first] Το κόκκινο χάνει από την κίνηση { $number } ({ $move_name }) και μετά, αν το κίτρινο παίξει τέλεια.
       *[second] Το κίτρινο χάνει από την κίνηση { $number } ({ $move_name }) και μετά, αν το κόκκινο παίξει τέλεια.
    }
connect-four-story-winning =
    { $side ->
        [first] Το κόκκινο είχε σίγουρη νίκη { $since }, και δεν την άφησε ποτέ.
       *[second] Το κίτρινο είχε σίγουρη νίκη { $since }, και δεν την άφησε ποτέ.
    }
connect-four-story-plan =
    { $side ->
        [first] { CAPITALISED($since) } δεν γινόταν τίποτα: το κόκκινο είχε σχέδιο που απαντά σε κάθε κίνηση.
       *[second] { CAPITALISED($since) } δεν γινόταν τίποτα: το κίτρινο είχε σχέδιο που απαντά σε κάθε κίνηση.
    }
connect-four-plan =
    { $side ->
        [first] { $wins ->
            [yes] Το κόκκινο δεν σταματιέται πια. Το σχέδιο: μπλοκάρει κάθε τετράδα και απαντά πάνω από κάθε πούλι.
           *[no] Το κόκκινο δεν μπορεί πια να χάσει. Το σχέδιο: μπλοκάρει κάθε τετράδα και απαντά πάνω από κάθε πούλι.
        }
       *[second] { $wins ->
            [yes] Το κίτρινο δεν σταματιέται πια. Το σχέδιο: μπλοκάρει κάθε τετράδα και απαντά πάνω από κάθε πούλι.
           *[no] Το κίτρινο δεν μπορεί πια να χάσει. Το σχέδιο: μπλοκάρει κάθε τετράδα και απαντά πάνω από κάθε πούλι.
        }
    }
connect-four-plan-pairs =
    { $side ->
        [first] { $pairs ->
            [1] Αν όμως το κίτρινο πάρει τη μία από τις δύο ενωμένες θέσεις, το κόκκινο παίρνει την άλλη.
           *[other] Αν όμως το κίτρινο πάρει τη μία θέση ενός ενωμένου ζεύγους, το κόκκινο παίρνει την άλλη, αν παίζεται.
        }
       *[second] { $pairs ->
            [1] Αν όμως το κόκκινο πάρει τη μία από τις δύο ενωμένες θέσεις, το κίτρινο παίρνει την άλλη.
           *[other] Αν όμως το κόκκινο πάρει τη μία θέση ενός ενωμένου ζεύγους, το κίτρινο παίρνει την άλλη, αν παίζεται.
        }
    }
connect-four-plan-spares =
    { $side ->
        [first] { $count ->
            [1] Όταν δεν υπάρχει χώρος από πάνω, το κόκκινο παίζει στη στήλη { $columns }.
           *[other] Όταν δεν υπάρχει χώρος από πάνω, το κόκκινο παίζει στην πρώτη ανοιχτή από τις στήλες { $columns }.
        }
       *[second] { $count ->
            [1] Όταν δεν υπάρχει χώρος από πάνω, το κίτρινο παίζει στη στήλη { $columns }.
           *[other] Όταν δεν υπάρχει χώρος από πάνω, το κίτρινο παίζει στην πρώτη ανοιχτή από τις στήλες { $columns }.
        }
    }
connect-four-plan-under-threat =
    { $side ->
        [first] Η μακρύτερη άμυνα τελειώνει όταν το κίτρινο παίξει κάτω από την απειλή στη στήλη { $column }.
       *[second] Η μακρύτερη άμυνα τελειώνει όταν το κόκκινο παίξει κάτω από την απειλή στη στήλη { $column }.
    }
connect-four-plan-goal = Η μακρύτερη άμυνα τελειώνει με την τετράδα που δείχνουν οι τελείες.
connect-four-course-part =
    { $number ->
        [8] Με το κίτρινο: νίκη μετά από άνοιγμα στην άκρη
        [9] Με το κίτρινο: ισοπαλία μετά τη στήλη 3 ή 5
        [10] Με το κίτρινο: αντίσταση μετά το κέντρο
       *[other] Απάντηση στη στήλη { $number }
    }
connect-four-ending-as =
    { $side ->
        [first] Ένα φινάλε με το κόκκινο
       *[second] Ένα φινάλε με το κίτρινο
    }
connect-four-banner = { "*** Τέσσερα στη Σειρά ***" }
connect-four-instructions =
    Ο παίκτης 1 έχει τα X και ο παίκτης 2 τα O. Κερδίζουν τέσσερα στη σειρά: οριζόντια, κάθετα ή διαγώνια.
    Γράψτε τον αριθμό μιας στήλης για να ρίξετε εκεί ένα πούλι.
connect-four-prompt = Παίκτη { $player }, δώστε την κίνησή σας (1-{ $columns }):
connect-four-player-won = Νίκησε ο παίκτης { $player }!
connect-four-not-a-number = Αυτό δεν είναι αριθμός στήλης.
connect-four-no-such-column = Δεν υπάρχει τέτοια στήλη. Διαλέξτε από το 1 έως το { $columns }.
connect-four-column-full = Αυτή η στήλη είναι γεμάτη.
connect-four-starter = Το { $mark } ξεκίνησε, άρα είναι ο παίκτης 1 και εμφανίζεται ως X.
connect-four-assumed-starter = Θεωρήθηκε ότι ξεκίνησε το { $mark }. Είναι ο παίκτης 1 και εμφανίζεται ως X.
connect-four-read-as-columns = Διαβάστηκε ως οι στήλες που παίχτηκαν σε πλέγμα { $size }, με αρίθμηση από το { $first }.
connect-four-read-by-columns = Κάθε γραμμή διαβάστηκε ως πλέγμα 7×6, στήλη προς στήλη από κάτω.
connect-four-bottom-row-first = Διαβάστηκε με την κάτω σειρά πρώτη, γιατί μόνο έτσι είναι έγκυρο.
connect-four-other-row = είναι από παιχνίδι που κερδίζεται με { $length } στη σειρά, ενώ το Parlour παίζει μόνο με τέσσερα
connect-four-other-size = λέει ότι το πλέγμα είναι { $size }, αλλά το πλέγμα του έχει άλλο μέγεθος
connect-four-wrong-turn = το { $mark } δηλώνεται ότι έχει σειρά, αλλά έχει ήδη ένα πούλι παραπάνω
connect-four-wrong-square = το πούλι θα έπεφτε στη σειρά { $row } από κάτω
connect-four-two-empties = οι κενές θέσεις μπορεί να είναι είτε το «{ $first }» είτε το «{ $second }»· γράψτε τις με τελείες
connect-four-wrong-size = το πλέγμα είναι { $columns }×{ $rows }· πρέπει να είναι από 4×4 έως 20×20
connect-four-wrong-counts = τα πούλια δεν βγαίνουν: ο παίκτης 1 έχει { $first } και ο παίκτης 2 έχει { $second }, ενώ ο παίκτης 1 πρέπει να έχει ίσα ή ένα παραπάνω
connect-four-two-winners = και οι δύο παίκτες έχουν τέσσερα στη σειρά
connect-four-move-after-win = το πλήθος από τα πούλια δείχνει ότι έγινε κίνηση μετά από αυτή την τετράδα
connect-four-floating = ένα πούλι στη στήλη { $column } αιωρείται, χωρίς τίποτα από κάτω του
connect-four-picture-is-this-it = Αυτό είναι το πλέγμα σας;
connect-four-picture-no-board = Δεν βρέθηκε πλέγμα
connect-four-picture-enter-by-hand = Ορίστε τις γωνίες του στην εικόνα, ή διαλέξτε χρώμα και πατήστε τις θέσεις του.
connect-four-picture-hidden = Κάποια πούλια διαβάστηκαν λάθος
connect-four-picture-fill-in = Καμία παρτίδα δεν οδηγεί σε αυτό το πλέγμα. Διαλέξτε χρώμα και πατήστε τις θέσεις του, ή ορίστε τις γωνίες.
connect-four-picture-whose-move = Εδώ αρχίζει πάντα το κόκκινο: αν παίζει το κίτρινο, τα χρώματα αλλάζουν.
connect-four-picture-recoloured = Όποιος άρχισε εμφανίζεται με κόκκινο.
connect-four-picture-partial = τα πούλια που φαίνονται στην εικόνα δεν δίνουν έγκυρο πλέγμα· ανοίξτε την εικόνα στη σελίδα για να το διορθώσετε
connect-four-picture-doubtful = μια θέση στη στήλη { $stack } είναι αμφίβολη· ανοίξτε την εικόνα στη σελίδα για να την επιβεβαιώσετε
connect-four-picture-assumed = οι δύο πλευρές έχουν ίσα πούλια, οπότε θεωρήθηκε ότι άρχισε όποιος έχει το πιο αριστερό πούλι της κάτω σειράς
connect-four-unknown-piece = άγνωστο τεμάχιο «{ $piece }»· αυτό το πλέγμα χρησιμοποιεί { $first }, { $second } και τελεία
connect-four-after-rows = μετά τις σειρές δεν πρέπει να υπάρχει τίποτα
