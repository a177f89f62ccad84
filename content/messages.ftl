### Every word that a player reads or hears, apart from the Markdown beside this file.
### docs/content.md says how to write a message.

# The language's tag. It also chooses the plural rules.
language = en
# The language's name for itself, in every page's picker.
language-name = English
language-choice = Language
# A link on the other languages' pages, for a browser that prefers this one. It must be short.
language-offer = Read this page in English
# In the footer of every page but the English one.
page-translated = This page is model-translated from English, and has not been checked by native speakers.
language-not-changed = The language was not changed, because this browser's storage is blocked or full and your games would be lost.


## Phrases. Other messages include these and lend them their arguments, so a language may have
## more or fewer. $side is black or white.

side = { $side ->
    [black] Black
   *[white] White
}
opponent = { $side ->
    [black] White
   *[white] Black
}
colour = { $side ->
    [black] black
   *[white] white
}
moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
# For the length of a win. Only one of four moves or less is sure to be the quickest.
at-most = { $count ->
    [1] { "" }
    [2] { "" }
    [3] { "" }
    [4] { "" }
   *[other] at most{ " " }
}


## Lists. $first may itself be a list.

join-sentences = { $first } { $next }
join-comma = { $first }, { $next }
# Between the parts of one description, which some languages punctuate otherwise than a list.
join-clauses = { $first }, { $next }
join-semicolon = { $first }; { $next }
join-and = { $first } and { $next }
join-or = { $first } or { $next }
# Makes a sentence of a status, a line's reading or a list.
full-stop = { $clause }.


## The page around the game

page-title = Gomoku: play five in a row
page-description = Play Gomoku (five in a row) against the computer or a friend. It runs in your browser, uploads nothing, and works by mouse, touch, keyboard and screen reader.
page-preview = A quiet board for you and the computer, or you and a friend. Nothing is uploaded.
page-picture = Black and white stones on a wooden board
site-name = Gomoku
site-tagline = Five in a row wins.
site-promise = Runs in your browser. Uploads nothing.
page-footer = No account, no adverts, no tracking. Free software under the MIT or Apache 2.0 licence.
still-loading = Loading…
page-no-script = The game needs JavaScript, which is turned off. Turn it on and reload to play.
page-no-wasm = The game could not start: it needs WebAssembly, which this browser lacks or has turned off.
page-no-program = The game could not start: its program did not load. Check your connection and reload, or try a newer browser.
page-slow = The game is taking a long time to load.
page-load-again = Load it again
page-crashed = Sorry, the game has stopped because of a fault in this page.
page-reopen = Open your game again
# Of the installed app.
app-description = Five in a row, against the computer or a friend.
diagram-stones = { side } on { $points }.
diagram-rings = A ring on { $points }.


## The board. A cell's name is its point and content, then its marks, with commas between.

board = Gomoku board
board-row = Row { $number }
board-edge = { $edge ->
    [top] Top
    [bottom] Bottom
    [left] Left
   *[right] Right
} edge.
cell-empty = { $point }, empty
cell-stone = { $point }, { colour }
mark-last-move = last move
mark-winning = winning line
mark-number = move { $number }
mark-hint = hint
mark-named = marked
mark-band = in a marked line
mark-label = label { $text }
mark-symbol = { $symbol ->
    [triangle] triangle
    [square] square
    [circle] circle
   *[cross] cross
}
mark-unconfirmed = chosen
mark-branch = a line goes on here
mark-allowed = in the allowed square
mark-offered = offered
mark-candidate = { $is-threat ->
    [yes] threat
   *[no] { $count ->
        [1] best move
        [2] second best
       *[3] third best
    }
}, { $prospect }
mark-forbidden = forbidden for Black, { $foul ->
    [overline] overline
    [double-four] double four
   *[double-three] double three
}
mark-foul = part of the foul
mark-five = makes five for { side }
mark-open-four = makes an open four for { side }
fit-board = Fit board


## The status. Other messages take it as $status, so it has no full stop.

side-name = { side }
side-wins = { side } wins
side-wins-by = { $means ->
    [resignation] { side } wins by resignation
    [time] { side } wins on time
    [forfeit] { side } wins by forfeit
   *[unsaid] { side } wins
}
draw = Draw
result-disputed = { $status } (disputed)
side-to-play = { side } to play
# Against the computer, these three are shown in the status's place. They must be short.
your-move = Your move
you-win = You win
you-lost = You lost
computer-thinking = The computer is thinking
looking-back = Move { $number } of { $total }
last-move = Last move: { $point }
last-move-none = Last move: –


## Rules and starts

rule-name = { $rule ->
    [standard] Exactly five
    [renju] Renju
    [caro] Caro
   *[freestyle] Freestyle
}
rule-choice = Rule
rule-about = { $rule ->
    [standard] Six in a row does not win
    [renju] Black has forbidden moves
    [caro] A five blocked at both ends does not win
   *[freestyle] Five or more in a row wins
}
rule-named = Rule: { $name }.
use-rule = Use { $name }
rule-changed = { $is-whole ->
    [yes] The game is now under { $name }.
   *[no] The game is now under { $name }, without its side lines, as one of them does not fit.
} { $status }.
rule-does-not-fit = That game would have ended earlier under { $name }, so a new one has begun. Restore previous game brings it back.
analyse-under = Analyse: { $name }

foul = { $foul ->
    [overline] an overline
    [double-four] [a double four](four-three)
   *[double-three] [a double three](double-three)
}
from-to = { $first } to { $last }
forbidden = { $point } is forbidden. It would make { foul }: { $list }.
forbidden-points = Forbidden for Black: { $points }.
overline-wins-nothing = Six or more in a row do not win here.
closed-five-wins-nothing = That five is blocked at both ends, so it does not win.
lost-by-foul = Black's { $point } is a foul: { foul }.

start-choice = Start
size-choice = Board
head-start-choice = Head start
head-start-about = { $is-alone ->
    [yes] Extra stones for you
   *[no] Extra stones for Black
}
start-name = { $system ->
   *[empty] Empty board
    [even] Even opening
    [swap2] Swap2
    [soosyrv-8] Soosyrv-8
    [taraguchi-10] Taraguchi-10
}
start-about = { $system ->
   *[empty] No stones are set out
    [even] A few stones, fair to both
    [swap2] One opens, the other picks a colour
    [soosyrv-8] Renju: up to eight fifth moves
    [taraguchi-10] Renju: a swap after each stone
}
dealing = Setting out
opening-dealt = The opening: { $list }.
opening-failed = The computer cannot play the opening just now, so this is an ordinary game.
opener-choice = Who opens
opener = { $computer-opens ->
    [yes] The computer opens
   *[no] You open
}
swap-openers = Let the other side open
# $seat is the first player, who opens, or the second. $is-alone is against the computer.
swap2-place = { $is-alone ->
    [yes] { $seat ->
        [first] Place three stones. The computer then picks a colour.
       *[second] Place two more stones. The computer then picks a colour.
    }
   *[no] { $seat ->
        [first] First player: place three stones. The other then picks a colour.
       *[second] Second player: place two more stones. The first then picks a colour.
    }
}
swap2-choose = { $is-alone ->
    [yes] { $seat ->
        [first] Take Black, or take White and move next.
       *[second] Take a colour, or add two stones and let the computer pick.
    }
   *[no] { $seat ->
        [first] First player: take Black, or take White and move next.
       *[second] Second player: take a colour (White moves next), or add two stones and let the first pick.
    }
}
choose-colour = Pick a colour
take = Take { side }
add-two = Add two
swap2-computer-takes = The computer takes { side }.
swap2-computer-adds = The computer adds two stones: { $list }.
swap2-you-have = You have { side }, and the computer { opponent }.
swap2-place-for-a-friend = { $seat ->
    [first] Place three stones. Your friend then picks a colour.
   *[second] Place two more stones. Your friend then picks a colour.
}
swap2-choose-with-a-friend = { $seat ->
    [first] Take Black, or take White and move next.
   *[second] Take a colour, or add two stones and let your friend pick.
}
swap2-first-has = The first player has { side }, and the second { opponent }.
swap2-failed = The computer cannot weigh the position just now, so it takes White.
hint-after-swap2 = Hints begin once the colours are picked.
# Soosyrv-8 and Taraguchi-10. $task is one of the sentences below. $count is the side of the square that a stone must be in.
seat-does = { $seat ->
    [first] First player
   *[second] Second player
}: { $task }
opening-place = Place a { colour } stone { $count ->
    [1] on the centre, H8
    [15] anywhere
   *[other] in the central { $count }×{ $count }
}.
opening-too-far = This stone must go { $count ->
    [1] on the centre, H8
   *[other] in the central { $count }×{ $count }
}.
opening-swap = Take either colour. { side } moves next.
opening-swap-before-offers = Take either colour. Black then offers { $count ->
    [one] one fifth move
   *[other] { $count } fifth moves
}.
opening-swap-or-ten = Take either colour, or stay Black and offer ten fifth moves.
opening-declare = How many fifth moves must Black offer?
opening-offer = Offer Black's fifth moves: { $number } to go.
opening-keep = Keep one for Black: { $points }.
choose-number = Pick a number
fifth-move = Fifth move
offer-ten = Offer ten
fifth-offered = { $point } is offered.
fifth-offered-already = { $point } is offered already. Undo takes it back.
fifth-symmetrical = { $point } is symmetrical to { $twin }: turned or mirrored, the position is the same.
fifth-not-offered = { $point } is not offered. Keep one of the marked moves.
opening-name = { $is-direct ->
    [yes] D
   *[no] I
}{ $number } { $name }
# Renju's thirteen direct openings and then the thirteen indirect ones, in the order of their numbers.
opening-names = Kansei|Keigetsu|Sosei|Kagetsu|Zangetsu|Ugetsu|Kinsei|Shogetsu|Kyugetsu|Shingetsu|Zuisei|Sangetsu|Yusei|Chosei|Kyogetsu|Kosei|Suigetsu|Ryusei|Ungetsu|Hogetsu|Rangetsu|Gingetsu|Myojo|Shagetsu|Meigetsu|Suisei
# Renju's thirteen direct openings and then the thirteen indirect ones, in the order of their numbers.

set-up-won = That position is already won: { side } has five in a row, on { $points }.
set-up-no-move = That position has no move left to play.


## Playing

tabs = Places
tab-play = Play
tab-learn = Learn
tab-analyse = Analyse
menu = Menu
close = Close
how-to-play = How to play
first-move = Five in a row wins. Choose a point.
# A button on the first screen that starts Caro with X and O. Leave it empty where few people play that.
caro-offer = { "" }

opponent-choice = Opponent
play-computer = Play computer
two-players = Two players
mode-note = Switching mode starts a new game.
# In small letters under the name of the other mode. It must be very short.
mode-note-short = starts a new game
level-beginner = Beginner
level-casual = Casual
level-club = Club
level-expert = Expert
level-master = Master
# A later step of a level: "Casual 2". In those that follow, $name is a step's.
step-name = { $name } { $number }
level-about = { $level ->
    [beginner] Misses threats
   *[casual] A friendly game
    [club] Plans ahead
    [expert] Punishes slips
    [master] Full strength
}
# Under a step's name, on a small button. It must be very short.
step-of = Step { $number } of { $total }
steps-beaten = { $number } of { $total } beaten
steps-note = A step is beaten by a win without a head start, hints, Undo, Analyse or Show threats.
step-beaten = { $name }, beaten
start-against = Start against { $name }
start-game = Start the game
# The level or the rule changes, and the stones stay.
keep-game = Change, and keep this game
more = More
try-step = Try { $name }
step-offered = You can try { $name } next.
new-game-against = New game against { $name }.
undo = Undo
redo = Redo
hint = Hint
new-game = New game
play-again = Play again
swap-colours = Swap colours
restore-previous = Restore previous game

# A move in a list: "Black H8".
move-by = { side } { $point }
played = { side } { $point }.
# In the place of a point, as in "4. pass".
pass = pass
side-passes = { side } passes.
illegal-taken = { $point } is taken
illegal-game-over = the game is over
illegal-pass = only Renju allows a pass
point-chosen = { $point } chosen. Choose it again to play.
wait-for-computer = Wait, the computer is thinking.
game-is-over = The game is over. { $status }.
cannot-play-earlier = This is an earlier position. Undo returns to the last move. To play on from this one, choose Play from here.
took-back = Took back { $points }. { $status }.
nothing-to-undo = Nothing to undo.
put-back = Put back { $points }. { $status }.
nothing-to-redo = Nothing to redo.
new-game-begun = New game.
new-game-as = New game. You have { side }.
previous-restored = Previous game restored. { $status }.
back-at-latest = Back at the latest move. { $status }.
# $name is a level's.
level-failed = { $name } is not working just now, so Casual plays this move.
coach-failed = The coach is not working just now. Check your connection and try again.
reload = Reload with this game

# Beside the status, at the end. The count is of the winner's moves.
result-won = You beat { $name } in { moves }.
result-lost = Good game. Review shows where it turned, and lets you try again.
result-five = { side } has { $length ->
    [five] five
   *[more] more than five
} in a row, after { moves }.
result-draw = { $is-full ->
    [yes] The board is full, and nobody has five.
   *[no] Every point left is forbidden for Black.
}
result-passes = Both sides have passed.
score = The score is Black { $black-wins }, White { $white-wins }.

link-your-move = { $count ->
    [0] Loaded a position.
   *[other] Loaded a game of { moves }.
} Your move, as { side }.
link-send-back = Now send your move to your friend.
send-move = Send move
link-copied-to-send = Link copied. Paste it in a message to your friend.
send-again = Send again
where-choice = Your friend
where-about = { $by-link ->
    [yes] Each move goes as a link
   *[no] Take turns here
}
on-this-device = On this device
by-link = By link
your-name = Your name, if you want the link to show it
# These two are shown in the status's place.
link-ready = Ready to send
link-sent = Sent
link-await-reply = Your friend's move will come as a link.
link-against = You have { side }, against { $name }.
link-play-and-send = You have { side }. Play a move, then send it.
link-is-older = This link is an old one: the game has a later position.
link-to-latest = Go to it
link-differs = This link differs from the moves that you had. Those are now a side line.
wait-for-friend = It is your friend's turn.


## Hints. $side is the one that asks. An idea never names the point.
## In the coach's sentences, `[words](lesson)` leads to that file in lessons/.

hint-looking = Looking for a hint.
hint-press-again = Press Hint again for the point.
hint-point = Play { $point }.
hint-elsewhere = Hints are for your own game.

hint-five = { side } can [make five](five) { along }.
hint-win = { side } wins by making { formation }.
hint-long-win = { side } wins by force in { at-most }{ moves }, starting with { formation }.
hint-chain = { side } wins in { at-most }{ moves }{ with }. Start with { formation }.
hint-block-and-win = { side } must block [a four](block-four), and then still wins by force: { at-most }{ moves } in all.
hint-block = { opponent } [threatens five](block-four) { along }. { side } must block it.
hint-block-loses = Even then, { opponent } wins by force.
# One of these two is followed by one of the next four.
hint-threat = { opponent } threatens { formation }.
hint-long-threat = { opponent } threatens a forced win, starting with { formation }.
hint-lost = Every defence loses by force; one lasts longest.
hint-looks-lost = Every defence looks lost; one may last longer.
hint-gain-time = It looks best to [gain time with a four](block-four).
hint-stop = { side } needs to stop that.
hint-no-threat-yet = { side } needs a careful move here.
hint-first-move = It looks best to start where there is [room for lines](first-moves) in every direction.
hint-build = It looks best to make { formation }.
hint-spoil = It looks best to stop { opponent } from making { formation }.
hint-new-line = It looks best to start [a new line](quiet-moves).
hint-forbidden-block = White wins by [a forbidden block](fouls): it [threatens five](block-four), and stopping it would be { foul }.

# These two follow a hint.
coach-forbidden-block = It ends in [a forbidden block](fouls): { foul }.
coach-avoid-fouls = Black must avoid its own [fouls](fouls): { $count ->
    [one] { $count } point is
   *[other] { $count } points are
} [forbidden](fouls).

formation = { $kind ->
    [five] [five](block-four) { along }
    [open-four] [an open four](open-three) { along }
    [four] [a four](block-four) { along }
    [broken-three] [a broken three](broken-three) { along }
    [open-three] [an open three](open-three) { along }
    [three] [a three](open-three) { along }
    [open-two] [an open two](quiet-moves) { along }
    [two] [a two](quiet-moves) { along }
   *[stone] a stone { along }
    [double-four] [a double four](four-three)
    [four-three] [a four-three](four-three)
    [double-three] [a double three](double-three)
    [two-open-twos] [two open twos](quiet-moves) at once
}
# The same where it is drawn, and so needs no direction.
shape = { $kind ->
    [five] [five](block-four)
    [open-four] [an open four](open-three)
    [four] [a four](block-four)
    [broken-three] [a broken three](broken-three)
    [open-three] [an open three](open-three)
    [three] [a three](open-three)
    [open-two] [an open two](quiet-moves)
    [two] [a two](quiet-moves)
   *[stone] a stone
    [double-four] [a double four](four-three)
    [four-three] [a four-three](four-three)
    [double-three] [a double three](double-three)
    [two-open-twos] [two open twos](quiet-moves) at once
}
# How a forced win is won. It follows "wins in 3 moves".
with = { $tactic ->
    [open-four] { " " }with [an open four](open-three)
    [double-four] { " " }with [a double four](four-three)
    [four-three] { " " }with [a four-three](four-three)
    [double-three] { " " }with [a double three](double-three)
    [fours] { " " }with [a chain of fours](fours)
    [threats] { " " }with [a chain of threes and fours](threats)
    [quiet] { " " }with [a quiet move](quiet-moves) among the threats
   *[other] { "" }
}
along = { $direction ->
    [row] along a row
    [column] in a column
   *[other] on a diagonal
}


## Moves and sharing

move-list = Moves
move-entry = { $number }. { $point }
move-entry-spoken = { $number }. { $point }, { colour }
move-entry-with-others = { $entry }, and { $count ->
    [one] { $count } other move
   *[other] { $count } other moves
}
no-moves = No moves yet.
step-first = First
step-previous = Previous
step-next = Next
step-last = Latest
empty-board = The empty board.
starting-position = The position that was set up.
# $played is a sentence such as "Black H8."
stepped-to = Move { $number } of { $total }: { $played }
play-from-here = Play from here
play-computer-from-here = Play the computer from here
already-latest = This is already the latest move.
playing-from-here = Playing from here. { $status }.
over-here = The game is over here. Step back first.
playing-computer-as = You have { side } against the computer. { $status }.

share-and-export = Share and export
share = Share a link
share-position = Share this position
share-earlier = Share move { $number }
link-copied = Link copied.
earlier-link-copied = Link to move { $number } copied.
link-holds-moves = It holds the moves alone. SGF keeps the players and the result too.
link-not-copied = This browser would not copy it. The link is { $link }
save-picture = Save picture
export-text = Export text
export-sgf = Export SGF
export-psq = Export PSQ
nothing-to-export = There are no moves to export yet.
saving-file = Saving { $name }.
only-the-main-line = It holds only the main line. SGF keeps side lines, comments, marks, names and the result too.
only-side-lines = The main line has no moves, and only SGF can hold the side lines.
psq-cannot-hold-set-up = PSQ cannot hold a set-up position. Export it as text or SGF.
psq-cannot-hold-pass = PSQ cannot hold a pass. Export the game as text or SGF.
file-not-saved = This browser could not save { $name }.

import = Import
import-record = Game record
import-example = h8 i9 g7, or SGF, or PSQ
import-load = Load
import-file = Or choose a file, or drop one on the page
one-file-only = Nothing was loaded. Drop one file at a time.
file-unreadable = That file could not be read.
link-unplayable = This link holds no playable game. { $reason }
position-loaded = Loaded a position. { $status }.
import-reading = Reading the record…
import-progress = Reading the record… { $number }%
# The charset that Windows programs write this language in. RenLib's comments are read in it.
code-page = windows-1252
import-failed = Nothing was loaded, because the part of the page that reads records is not working just now. Check your connection and try again.
game-loaded = Loaded a game of { moves }. { $status }.
library-loaded = Loaded a library of { moves }.
collection-imported = Imported { games }. { $opens-first ->
    [yes] The first is on the board, and any others are in My games.
   *[no] See My games.
}
collection-repeats = Left out as already here: { games }.
# The name of a collection that came in no file.
collection-pasted = Pasted games
games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}

my-games = My games
games-none = None yet. A game is listed here from its first move.
games-found = { $count ->
    [0] No game matches.
   *[other] { games }.
}
games-find = Find by name
games-group = Collection
games-own = My own games
games-result = Result
# In a filter that lets every game through.
games-any = All
games-more = Show more
games-you-won = { $won ->
    [yes] Won
   *[no] Lost
}
games-side-won = { side } won
games-unfinished = Unfinished
games-computer = The computer
games-damaged = Damaged game
games-export = Export as it is
games-opened = Opened: { $name }. { $status }.
games-rename = Rename
games-title = Name of the game
games-save-title = Save
games-renamed = Renamed.
games-delete-group = Delete this collection
games-deleted = Deleted: { games }.
games-set-up = Set-up position
games-loaded = Loaded game
games-length = { moves }
games-delete = Delete
games-button = { $label }: { $summary }
games-put-back = Put back
games-are-back = Back in the list: { games }.
export-all = Export all games
keep-games = Keep my games
keep-about = { $is-on ->
    [yes] They stay in this browser. Nothing is uploaded.
   *[no] While it is off, they go when you close or refresh this page.
}
keep-offer = Keep your games on this device?
keep-yes = Keep
keep-no = Not now
keep-turned-on = Your games are now kept on this device.
keep-turned-off = { games } will go when you close or refresh this page.
# One short line above the page, with backup-save beside it.
unsaved = Not saved.
unsaved-about = The latest changes are not saved: this browser's storage is blocked or full. A backup will hold them.
save-damaged = Part of the save on this device was damaged. The rest is here, and My games can export that part.
backup-save = Save a backup
backup-restore = Restore a backup
backup-restored = Backup restored, with its settings and progress. New here: { games }.
backup-damaged = Damaged, and listed as such: { games }.
backup-cut-short = The file is cut short, so its latest games may be missing.
backup-newer = Nothing was restored: the backup comes from a newer version of this page. Reload, and try again.


## Records. $quote is a piece of the record, in the marks of `quotation`.

quotation = “{ $text }”
quotation-cut = “{ $text }…”
record-too-large = The record is larger than { $number } MB.
record-not-text = The file is not UTF-8 text. Save it as position text, SGF or PSQ.
record-encoding = A name or comment in the record has another encoding than UTF-8. Save the file as UTF-8.
record-unknown = The record holds no moves that can be read. Use position text such as h8 i9, SGF or PSQ.
record-other-game = The record is of another game than Gomoku, to judge by { $quote }.
record-no-moves = The record holds no moves.
record-size = The record is for a { $width }x{ $height } board. Boards are square, from 9x9 to 20x20, and Renju's is 15x15.
record-size-assumed = The record names no size, so it is on a { $number }x{ $number } board.
record-size-unreadable = The record's board size, { $quote }, cannot be read.
record-set-up-won = The set-up position is already won: { side } has five in a row from { $point }.
record-set-up-unreadable = The set-up position cannot be read at { $quote }.
record-set-up-twice = The set-up position has both a black and a white stone on { $point }.
record-set-up-late = The position is changed after move { $number }. Stones can only be set up at the start.
record-other-start = It starts from another set-up position than the main line.
record-not-a-point = Move { $number }, { $quote }, is not a point.
record-off-board = Move { $number }, { $quote }, is off the board.
record-taken = Move { $number }, { $point }, is on a point already taken.
record-after-draw = Move { $number }, { $point }, comes after the game is drawn.
record-after-five = Move { $number }, { $point }, comes after five in a row.
record-after-foul = Move { $number }, { $point }, comes after Black has lost by a forbidden move.
record-out-of-turn = Move { $number } is { side }'s, but it is { opponent }'s turn.
record-pass = Move { $number } is a pass, which only Renju allows.
record-damaged = The record is damaged on line { $number }, at { $quote }.
record-cut-short = The record is cut short: a bracket is never closed.
record-last-move-cut-short = The record's last move is cut short.
record-moves-missing = The file is cut short: it holds { $number } of its { $total } moves.
record-too-many-moves = A game holds at most { $number } moves with its variations.
record-many-games = The record holds { $count ->
    [one] { $count } game
   *[other] { $count } games
}. The first was loaded.
record-past-six = { $count ->
    [one] Play goes on past six in a row and no rule is named, so the game was loaded under the rule of exactly five.
   *[other] { $count } games go on past six in a row and name no rule, so they were loaded under the rule of exactly five.
}
record-past-closed-five = Play goes on past a five that is blocked at both ends, so the rule is Caro.
record-unknown-rule = The record's rule, { $quote }, is not played here.
record-other-winner = The record names no rule, and under { $name }, { side } would win.
record-no-other-winner = The record names no rule, and under { $name }, nobody would have won.
record-garbled-words = Some names or comments are not in UTF-8, and could not be read in full.
record-code-page = The file names no encoding: if comments look wrong, open it on the page in their language.
record-library-cut-short = The library is cut short: the file ends within a line.
record-study-damaged = The study's link is cut short or damaged. Ask for it again, or for the file.
record-too-many-words = Some comments were left out: a game holds at most 16 MB of them.
record-stray-text = Text outside the game was left out.
record-comments = Comments were left out.
record-link-shortened = The link ends in an ellipsis, so later moves may be missing.
record-too-many-games = Only the first { $number } of the record's { $total } games were read.
# $reason is one of the sentences above.
record-last-move-left-out = The last move is illegal and was left out. { $reason }
record-game-left-out = Game { $number } was left out. { $reason }
record-variation-left-out = Part of a variation in game { $number } was left out. { $reason }
record-more-left-out = { $count ->
    [one] { $count } more game or variation was left out.
   *[other] { $count } more games or variations were left out.
}


## Typing, and asking about the position

type-a-move = Type a move
type-a-move-about = such as H8
entry = Move or command
entry-submit = Enter
entry-note = Type a point such as h8, or a word below; lines h8 reads through any point.
keys-note = The keys work on the board.
entry-unknown = That is not a move or a command: { $reason }. Type help for the commands.
command-elsewhere = That does nothing here. Type help for the commands that do.
entry-off-board = That is off the board: { $reason }.
# What the keys A to T type while the language's input method is on.
column-keys = abcdefghijklmnopqrst
point-form = a point is a letter and a number, such as H8
point-column = columns run from A to { $text }
point-row = rows run from 1 to { $number }
key-list = Keys and words
key-with-shift = Shift+{ $key }
key-help = { $meaning }: { $key }, or type { $word }.

# Each command's typed word, in lower case, and its meaning. The English words always work too.
word-last = last
meaning-last = Repeat the last move
word-jump = jump
meaning-jump = Jump to the last move
word-next-black = next black
meaning-next-black = Jump to the next black stone
word-next-white = next white
meaning-next-white = Jump to the next white stone
word-black = black
meaning-black = List the black stones
word-white = white
meaning-white = List the white stones
word-lines = lines
meaning-lines = Read the lines through the cursor
word-threats = threats
meaning-threats = Sum up the threats
word-hint = hint
meaning-hint = Hint
word-undo = undo
meaning-undo = Undo
word-redo = redo
meaning-redo = Redo
word-previous = previous
meaning-previous = Show the previous move
word-next = next
meaning-next = Show the next move
word-help = help
meaning-help = List the keys
word-best = best
meaning-best = Say the best moves
word-deeper = deeper
meaning-deeper = Think for longer
word-pass = pass
meaning-pass = Say what the opponent would play if left alone
word-why = why
meaning-why = Ask why not the point at the cursor
word-other = other
meaning-other = Show the next move that was tried in place of this one
word-other-back = other back
meaning-other-back = Show the previous such move
word-game = game
meaning-game = Return to the main line
word-make-main = make main
meaning-make-main = Make this line the main one
word-delete = delete
meaning-delete = Delete this line
word-set-up = set up
meaning-set-up = Set up a position
word-black-stones = black stones
meaning-black-stones = Place black stones
word-white-stones = white stones
meaning-white-stones = Place white stones
word-erase = erase
meaning-erase = Erase stones
word-side = side
meaning-side = Change the side to move
word-clear = clear
meaning-clear = Clear the board
word-take-black = take black
word-take-white = take white
word-add-two = add two
word-offer-ten = offer ten
word-annotate = annotate
word-done = done
meaning-done = Finish setting up

no-stones = { side } has no stones.
stones = { side } has { $count ->
    [one] { $count } stone
   *[other] { $count } stones
}: { $points }.
lines-through = Through { $point }.
# $groups is reading-empty, or groups of stones with semicolons between. A group is reading-stone,
# or reading-stones with its gaps and its ends after commas.
reading = { $direction ->
    [row] Row { $number }
    [column] Column { $letter }
    [falling] Falling diagonal
   *[rising] Rising diagonal
}: { $groups }
reading-empty = empty
reading-stone = one { colour }, { $point }
reading-stones = { $count ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
    [13] thirteen
    [14] fourteen
    [15] fifteen
   *[other] { $count }
} { colour }, { $first } to { $last }
reading-gaps = { $count ->
    [one] gap
   *[other] gaps
} at { $points }
reading-closed = closed at both ends
reading-open-at = open only at { $point }
reading-open = open at both ends
no-threats = No fours or open threes.
threat-name = { threat }
threat-from-to = { side } has { threat }, { $first } to { $last }: { threatened } at { $points }
threat-anywhere = { side } has { threat }: { threatened } at { $points }
threat = { $threat ->
    [open-four] an open four
    [four] a four
    [broken-three] a broken three
   *[open-three] an open three
}
threatened = { $threat ->
    [broken-three] open four
    [open-three] open four
   *[other] five
}


## Settings

settings = Settings
colour-choice = Your colour
colour-about = Black moves first
confirm-moves = Confirm moves
move-numbers = Move numbers
show-threats = Show threats
sound = Sound
x-and-o = X and O on paper
# What the sides are called with that on, in messages and lessons. At each place the first pair that fits is taken.
x-and-o-names = Black and white=Black and white,A black=An X,A white=An O,a black=an X,a white=an O,Black=X,black=X,White=O,white=O,colour=side
erase-everything = Erase everything
erase-about = Settings and progress stay in this browser. This erases them, and every game.
erased-everything = Your games, settings and progress are erased. You can undo that until you close or refresh this page.
# Takes back a change of what is kept, and not a move.
undo-change = Undo that
undo-erasing = Undo erasing
erasing-undone = Everything is back.


## Analyse. $side is the one whose move is weighed.

analysing = Analyse. { $status }.
analyse-empty = Try moves for either side, or set up a position.
best-moves = Best moves
ten-moves = Ten
explorer = Played here in My games
explorer-none = No game there goes on from this position.
explorer-row = { $point }: { games }. Black won { $black-wins }, White { $white-wins }, drawn { $draws }
opening-is = Opening: { $name }.
openings = Renju openings
openings-about = A Renju game begins in one of 26 ways, each with a name. Take a colour to play it against the computer.
threats-of = If { opponent } passed
engine = Engine
engine-thinking = Thinking…
engine-depth = { $is-deepening ->
    [yes] Depth { $number }, thinking…
   *[no] Depth { $number }
}
engine-is-off = The engine is off.
engine-hidden = Hidden while the coach is speaking.
engine-settled = More time would change nothing here.
show-best-moves = Show best moves
go-deeper = Go deeper
going-deeper = Thinking for longer.
show-threat = Show threat
why-not = Why not here?
why-not-choose = Choose a point, and the coach will weigh a move there.
why-not-thinking = The coach is weighing that move.
# The counts are of the winner's moves, and are proven.
prospect-wins = wins in { at-most }{ $count }
prospect-loses = loses in { at-most }{ $count }
prospect-chance = { $number }%
candidate = { $point } ({ $prospect })
candidate-line = then { $list }
best-for = Best for { side }: { $list }.
threat-wins = If left alone, { side } wins in { at-most }{ moves }, starting at { $point }.
threat-none = If left alone, { side } would play { $candidate }.

side-line = Side line
# $step is a sentence such as "Move 2 of 5: Black H8."
in-a-line = Side line. { $step }
also-tried = Also tried here: { $points }.
no-alternative = No other move was tried here.
hidden-lines = +{ $number }
comment-said = Comment: { $text }
marks-said = Marked: { $list }.
# The stones of one line that is drawn.
band-stones = { side }'s { $points }
player-name = { side }: { $name }
record-result = Result in the record: { $status }.
record-disagrees = The record says otherwise: { $status }.
past-the-result = The record ended before this move: { $status }. Undo goes back.
more-in-analyse = Analyse shows this game's side lines and comments.
main-line = Main line
back-on-main-line = Back on the main line.
not-in-a-line = This is the main line.
make-main = Make main line
made-main = { $only-goes-on ->
    [yes] This is now the main line.
   *[no] This is now the main line. The old one is a side line.
}
now-two-players = The game is now between two players.
delete-line = Delete line
line-deleted = Line deleted. Undo brings it back.
change-undone = Undone.
tree-full = A game holds at most { $number } moves with its side lines. Delete a line to make room.

set-up = Set up a position
set-up-heading = Set up
set-up-cancel = Cancel
set-up-done = Done
set-up-begun = Setting up a position.
set-up-typing = In Type a move, black h8, white h8 and erase h8 work too.
finish-set-up-first = Choose Done first.
set-up-refused = Refused, as that is already won: { side } would have five, on { $points }.
tool-choice = What a point gets
tool-erase = Erase
tool-places = Choose points for { colour } stones.
tool-erases = Choose the stones to erase.
stone-count = Black has { $black-stones }, and White { $white-stones }.
erased = { $point } is empty.
change-side = Change side
clear-board = Clear the board


## The review

review = Review
reviewing = Reviewing
review-progress = Reviewing the game
review-begun = Reviewing the game.
review-ready = The review is ready.
nothing-to-review = Play a few moves, and the coach will show you where the game turned.
findings = Turning points
no-findings = No move stands out in this game.
# A finding is called a mistake on these two small buttons.
previous-mistake = Previous mistake
next-mistake = Next mistake
no-other-mistake = There is no other mistake that way.
# A slip cost less than a mistake. The losing move is the one that decided the game.
finding-title = Move { $number } · { $severity ->
    [slip] Slip
   *[mistake] Mistake
    [losing] Losing move
}
good-move-title = Move { $number } · Good move
# The mover's chance. It must be short.
swing = chance { $before }% before, { $after }% after
finding-said = Move { $number }, { side }'s { $severity ->
    [slip] slip
   *[mistake] mistake
    [losing] losing move
}: { $swing }.
# Whose move it is, and which of the turning points. It must be very short.
finding-place = { side } · { $number } of { $total }
# In its place, while more may be found.
finding-so-far = { side } · reviewing…
more-actions = More actions
show-line = Show how
before-the-line = The position before those moves.
# Follows a step of a forced line, such as "Black H8." $side played it.
caption = { $deed ->
    [open-four] Open four: it cannot be stopped.
    [double-four] Double four: only one can be stopped.
    [four-three] Four-three: only one can be stopped.
    [double-three] Double three: only one can be stopped.
    [four] Four. { opponent } must block.
    [three] Three. { opponent } must block.
    [trap] Four, and the block would be a foul.
   *[block] It blocks.
    [preparation] A quiet move, which prepares the next threat.
    [defence] It tries to defend.
}
try-another-defence = Choose a point to try another defence.
line-from = A line from move { $number }
chart = Who stood better
chart-value = Move { $number }: { $standing }
standing = { $outlook ->
    [black-wins] Black has a forced win.
    [white-wins] White has a forced win.
    [draw] It is a draw.
    [black-better] Black looks better.
    [white-better] White looks better.
   *[even] It looks even.
}
how-sure = How sure is the coach?
how-sure-answer = “By force” means that the coach has tried every defence, and none works. “Holds” means that it looked for a way to beat the move, by threes and fours for { moves } and then further, and found none. “Looks” is only its opinion.
back-to-game = Back to the game
back-in-game = Back in the game. { $status }.
back-to-review = Back to the review
back-in-review = Back in the review.
go-back-to-play = Go back to the game to play a move.
go-back-first = Go back to the game first.

# The summary is one of the next three, how the game ended, and a good move. $count is how often the lead changed hands.
summary-led-throughout = { side } looked better all through the game.
summary-led = { $count ->
    [0] { side } took the lead at move { $number }, and kept it.
    [1] The lead passed to { side } at move { $number }.
    [2] The lead changed hands twice, and { side } kept it from move { $number }.
   *[other] The lead changed hands { $count } times, and { side } kept it from move { $number }.
}
summary-open = { $count ->
    [0] Neither side got a lasting lead.
   *[other] The lead changed hands, and neither side kept it.
}

summary-five = { side } made five at move { $number }.
summary-foul = White won by Black's foul at move { $number }, { foul }.
summary-only-fouls = Black had only fouls left: a draw.
summary-draw = The board filled up: a draw.
summary-no-moves = No move has been played.
summary-unfinished = The game stops after move { $number }, with no five.
summary-good = { side }'s { $point }, move { $number }, was good: it { $builds ->
    [yes] made
   *[no] prevented
} { shape }.


## Lessons. Their own text is in lessons/.

lessons = Lessons
learn-opened = Learn. Up next: { $name }. { $why }
up-next-lesson = Up next · Lesson { $number }
up-next = Up next
advice-game = A game against { $name }
advice-resume = Your game
# Why Learn recommends a lesson, a few puzzles on one, the mistakes or a game.
why-last-game = It came up in your last game.
why-games = It came up in { $number } of your last { $total } games.
why-puzzles = You missed { $number } puzzles on it.
why-due = { $count ->
    [one] { $count } position from your games is ready to try again.
   *[other] { $count } positions from your games are ready to try again.
}
why-under-way = You are part of the way through it.
why-next = It is next on your list.
why-placed = Your answers suggest this step. A win will offer the next.
why-studied = Try out what you have practised.
why-all-done = You have done every lesson. Your games will show what to practise.
ladder = The ladder
ladder-beaten = You have beaten { $name }: step { $number } of { $total }.
ladder-none = Already play? Five positions will suggest an opponent.
placement = Find your step
series-place = Position { $number } of { $total }
practice-heading = Practice
trend = Mistakes a game
trend-level = About { $number }, as before.
trend-changed = About { $after } now, and { $before } before.
# From 6 to 10.
trend-games = Last { $number } games
trend-counts = From the earliest game: { $list }.
start-lesson = Start lesson
lessons-done = { $number } of { $total } done
back-to-learn = Back to Learn
lessons-failed = The lessons could not be loaded. Check your connection and try again.
lesson-title = { $topic ->
   *[five] Making five
    [block-four] Blocking a four
    [open-three] The open three
    [broken-three] The broken three
    [which-end] Which end to block
    [double-three] The double three
    [four-three] The four-three
    [fours] A chain of fours
    [threats] A chain of threes and fours
    [counter-four] The counter-four
    [quiet-moves] Quiet moves
    [first-moves] The first moves
    [crossings] Where two lines meet
    [initiative] Keeping the initiative
    [block-and-build] Block and build
    [early-defence] Defending early
    [playing-white] Playing White
    [fouls] Renju's fouls
    [foul-traps] Trapping Black
    [caro] Caro: the blocked five
}
lesson-suggested = Lesson: { $name }
lesson-heading = Lesson { $number }
lesson-status = { $name }, { $number } of { $total }
lesson-done = done
lesson-right = { $is-advice ->
    [yes] A good choice
   *[no] Well done
}
lesson-wrong = { $is-advice ->
    [yes] Try another
   *[no] Not that move
}
lesson-good = Good.
go-on-to-win = { opponent } answers { $reply }. Now win in { at-most }{ moves }.
previous-part = Previous position
next-part = Next position
practise = Practise in puzzles
back-to-puzzle = Back to the puzzle
back-from-lesson = Back from the lesson. { $status }.


## Your mistakes: exercises from the player's own games. $name is a step's, or a person's.

mistakes = Your mistakes
mistakes-start = Try them again
mistakes-due = { $number } to retry
mistakes-none-today = Enough for today
mistakes-after-a-game = They come from your games
mistakes-see-all = See all
mistakes-waiting = To learn: { $number }
mistakes-not-kept = Not kept after a refresh
mistakes-about = Learn sets about five a day. Each comes back, less and less often, until you have solved it cleanly four times in a row.
mistakes-none = None just now. Finish a game, or open an imported one and say which side was yours.
mistakes-kept-with-games = These exercises are kept only if your games are.
mistake-title = Your game, move { $number }
mistake-against = Against { $name }, move { $number }
mistake-played = You played { $point }.
mistake-played-against = Against { $name }, you played { $point }.
mistake-played-turned = This is your game turned round, and you played { $point }.
# The coach's verdict on the game's own move follows.
mistake-in-the-game = In the game:
mistake-when = { $count ->
    [0] Ready to try.
    [1] It comes back tomorrow.
   *[other] It comes back in { $count } days.
}
mistake-learned = You have learned this one.
mistake-dismiss = Dismiss
mistake-dismissed = Dismissed.
mistake-is-back = It is back in the list.
whose-side = Was one side yours? Its mistakes will go to Learn.
side-claimed = You had { side }. Any mistakes go to Your mistakes, in Learn.


## Puzzles and Try again

puzzles = Puzzles
loading = Loading
puzzles-failed = The puzzles could not be loaded. Check your connection and try again.
puzzles-damaged = The puzzle file is damaged on line { $number }.
kind-defence = Find the defence
kind-quiet = Win with a quiet move
puzzle-heading = Puzzle { $number }
# $name is a rule's.
puzzle-heading-under = { $name } { $number }
puzzle-title = Puzzle { $number } of { $total }{ $daily ->
    [easy] , today's easy puzzle
    [hard] , today's hard puzzle
   *[no] { "" }
}{ $solved ->
    [yes] , solved
   *[no] { "" }
}
todays-puzzle = Today's puzzle
puzzles-solved = Solved: { $number }
previous-puzzle = Previous puzzle
next-puzzle = Next puzzle
no-previous-puzzle = No puzzle came before this one.
easy-of-the-day = Today's easy puzzle
hard-of-the-day = Today's hard puzzle
share-puzzle = Share this puzzle
puzzle-unknown = That link's puzzle is not here, so this is another.
puzzle-copied = You saw the solution, so it is not counted.
puzzles-rise = The next will be harder.
kind-mixed = Mixed
puzzle-difficulty = Difficulty
puzzle-kind = Kind
puzzle-kind-option = { $name } ({ $number } of { $total })
try-again = Try again
try-move-again = Try move { $number } again
go-on = Continue
show-solution = Show solution
side-to-win = { side } to play and win
side-to-defend = { side } to defend
checking = Checking your move
solved = Solved
not-proven = Not proven
not-that-move = Not that move
solution = The solution
wait-for-ruling = Wait, your move is being checked.
retry-first = Choose Try again, or Undo, to play this position again.
attempt-taken-back = Taken back. { $status }.
nothing-to-step = There are no moves to step through here.
refutation-moves = What follows: { $line }
solution-moves = The solution: { $line }
solution-wins = { $point } wins{ with }.
solution-holds = { $point } holds.
solution-is-better = { $point } is better.

task-win = { $count ->
    [1] { side } to play and make five.
   *[other] { side } to play and win { by } in { at-most }{ moves }.
}
task-hold = { side } to play. Find a move that leaves { opponent } no forced win.
task-match = { side } to play. Find a better move.
# What is left to do, under a status that names the side.
goal-win = { $count ->
    [1] Make five.
   *[other] Win { by } in { at-most }{ moves }.
}
goal-hold = Find a move that leaves { opponent } no forced win.
goal-match = Find a better move.
by = { $attack ->
    [fours] [by fours](fours)
    [any] by force
   *[threats] [by fours and threes](threats)
}

# $side played $attempt.
ruling-illegal = That cannot be played: { $reason }.
ruling-five = { $attempt } makes five in a row.
ruling-foul = { $attempt } is [forbidden](fouls) as { foul }. Black must avoid its own [fouls](fouls).
ruling-forbidden-block = { $attempt } wins by [a forbidden block](fouls): Black's { $block } would be { foul }.
ruling-draws = { $attempt } only draws.
ruling-wins = { $slower ->
    [yes] { $attempt } wins too, though there was a quicker way.
   *[no] { $attempt } wins by force.
}
ruling-triumphs = { $attempt } wins by force in { at-most }{ moves }.
ruling-as-good = { $attempt } looks as good as any move.
ruling-loses = { $attempt } loses by force: { opponent } wins in { at-most }{ moves }.
ruling-misses-win = { $attempt } misses a forced win in { at-most }{ moves }.
ruling-looks-worse = { $attempt } looks { $looks-lost ->
    [yes] lost
   *[no] weak
}.
ruling-answered = { opponent } answers { $reply }.
# The stone neither builds a line nor blocks one.
ruling-idle = { $attempt } does nothing.
ruling-idle-loses = { $attempt } does nothing, and loses by force.
ruling-all-lose = Every move loses here.
ruling-escapes = Not { $attempt }: { opponent } answers { $reply }, and no forced win was found.
ruling-gains-time = { $attempt } makes [a four](block-four), and { opponent } blocks at { $reply }. That only gains time: now find the defence.
ruling-holds = { $attempt } holds: no forced win was found for { opponent }.
ruling-resists = { $attempt } only lasts longer: the game still looks lost.
ruling-looks-won = { $attempt } looks winning too, though that is not proven.
ruling-win-unproven = Not proven: the search ended before it could tell whether { $attempt } wins.
ruling-hold-unproven = Not proven: the search ended before it could tell whether { $attempt } holds.

# A cause follows a ruling on a move of $side's, and what it names is drawn. "It" is that move.
cause-makes = It makes { shape }{ crossing }.
cause-takes = It takes the point where { opponent } would make { shape }.
cause-unblocked = It leaves { opponent }'s { $threat ->
    [broken-three] [broken three](broken-three)
    [open-three] [open three](open-three)
   *[other] [four](block-four)
} unblocked.
cause-wrong-block = It is [the wrong block](which-end): { opponent } gets { shape } at { $point }.
cause-leaves = It leaves { $point } to { opponent }{ crossing }, for { shape }.
cause-initiative = It hands over the initiative: { opponent } attacks first, with { shape } at { $point }.
cause-chain = { opponent } starts at { $first }, and builds up to { shape } at { $point }.
cause-trap = It walks into [a foul](fouls): White gets a four at { $point }, and the block, { $block }, is { foul }.
cause-spent = It spends a { $is-a-four ->
    [yes] four
   *[no] three
} for nothing: { opponent } blocks at { $point }{ $builds ->
    [yes] , and makes { shape }
   *[no] { "" }
}.
cause-missed = { $point } would make { shape }{ crossing }.
cause-missed-chain = { $first } starts it, and builds up to { shape } at { $point }.
cause-apart = It stands apart from every stone. { $best } stays [close](first-moves) to { opponent }'s { $point }.
# The two moves' lines follow, side by side.
cause-lines = Compare it with { $best }.
crossing = { $kind ->
    [two-open-twos] { "" }
   *[other] { $is-a-crossing ->
        [yes] , where two lines meet
       *[no] { "" }
    }
}


## Writing, sharing a study, and print

annotate = Annotate
annotate-about = Type a comment on the move shown, and choose what a point gets.
back-to-analysis = Back to Analyse
comment = Comment
pen = A point gets
pen-move = move
pen-label = label
pen-text = The label's text, or none for letters from A
sign-removed = mark removed
details = Players and result
details-event = Event
details-date = Date
details-result = Result
details-no-result = As on the board
line-up = Move line up
line-down = Move line down
line-moved = Line moved.
line-not-moved = There is no side line on that side of it.
edit-set-up = Edit the set-up
set-up-changed = The set-up is changed. { $count ->
    [0] Every move is kept.
   *[other] Moves that no longer fit, and were dropped: { $count }.
}
study = Share a study or problem
study-link = Study
study-about = Every line, comment and mark. It opens at the move shown.
study-too-long = This study is too long for a link. Send it as a file.
problem = Problem
problem-about = Only this position. Whoever opens it tries a move, and the coach judges.
problem-loading = Setting the problem…
embed = Copy for a site
embed-copied = The code is copied. Paste it into your site's HTML.
embed-not-copied = This browser would not copy it. The code is { $text }
publish-failed = This cannot be made just now. Check your connection and try again.
paper = Diagram and print
diagram = The diagram
diagram-numbers = Numbers
diagram-no-numbers = None
diagram-from = From move { $number }
diagram-cropped = Crop to the stones
diagram-plain = Black and white
save-as = Save { $name }
print-game = Print the game
print-worksheet = Print worksheet ({ $number })
worksheet = Worksheet
worksheet-answers = Answers
worksheet-about = For a worksheet, add puzzles in Learn, or positions in Analyse.
worksheet-toggle = { $is-on-it ->
    [yes] Take off worksheet
   *[no] Add to worksheet
}
worksheet-added = It is problem { $number } of the worksheet.
worksheet-answer = Its answer is { $points }.
worksheet-no-answer = Play the answer first, then step back here. The moves that follow a position are its answer.
worksheet-removed = It is off the worksheet.
worksheet-full = A worksheet holds { $number } problems.
worksheet-clear = Clear the worksheet
worksheet-cleared = The worksheet is empty.
