### All that a player reads or hears, in English. CONTRIBUTING.md tells how to add a language.
### Scripts read the lines of a piped game that the manual shows, so those must not change.

## The language

# In the language itself, for the menu.
language-name = English
language-of-system = Same as this device
decimal = { $whole }.{ $fraction }
list-and = { $others } and { $last }
list-or = { $others } or { $last }
# Ends a refusal or an error that stands by itself.
sentence = { $clause }.

## Players

you = You
numbered-player = Player { $number }
the-computer = The computer
numbered-computer = Computer { $number }
computer-at-level = Computer ({ $level })
numbered-computer-at-level = Computer { $number } ({ $level })
player-with-mark = { $mark }: { $name }
level-easy = easy
level-medium = medium
level-hard = hard
level-perfect = perfect

## The games

tic-tac-toe = Tic-tac-toe
gomoku = Gomoku
memory = Memory
    .tagline = Find the pairs
    .rules = Turn two cards, and if they are a pair you take them and go again. The player with most pairs wins, and alone you play against the clock.
catch = Catch
    .title = Catch Me If You Can
    .tagline = Be quick
in-a-row-tagline =
    { $count ->
        [3] Three in a row
        [5] Five in a row
       *[other] { $count } in a row
    }
in-a-row-rules = Take turns to mark an empty cell. The first to have { $count } in a row, across, down or diagonally, wins.
round-classic = Classic
    .rules = Press the newest button before it jumps away. Catch five buttons three times each, as fast as you can.
round-levels = Levels
    .rules = Catch the button five times to reach the next of ten levels, where it is smaller and quicker. A streak scores more, and each escape costs a life.
round-gentle = Gentle
    .rules = Catch the big, slow button ten times. There is no clock, and nothing to lose.
round-endless = Endless
    .rules = Press the newest button before it jumps away. Three catches add another, for ever.

## How a game stands

# A $cell is this, or coordinates such as h8.
cell = cell { $number }
draw = Draw.
board-full = Board full.
tie = { $first } and { $second } tie.
took-cell = { $name } took { $cell }.
in-a-row = { $count } in a row
draws =
    { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
turned-card = Card { $number }: { $card }
found-pairs =
    { $count ->
        [one] { $name } found { $count } pair.
       *[other] { $name } found { $count } pairs.
    }
tie-with-pairs =
    { $count ->
        [one] { $names } tie with { $count } pair each.
       *[other] { $names } tie with { $count } pairs each.
    }
turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
# $who is "you" for a person alone with the computer, "computer" for the only computer, or "other".
to-move =
    { $who ->
        [you] Your turn
        [computer] The computer's turn
       *[other] { $name }'s turn
    }
wins =
    { $who ->
        [you] You win!
        [computer] The computer wins.
       *[other] { $name } wins.
    }
reset = Reset
reset-warning = These two players will start again from 0 each. This cannot be undone.
series-stays = This file has another score. The one on this device stays.
leads =
    { $who ->
        [you] You lead { $wins } to { $losses }.
        [computer] The computer leads { $wins } to { $losses }.
       *[other] { $name } leads { $wins } to { $losses }.
    }
series-level = Level at { $wins } each.
starts-next =
    { $who ->
        [you] You start the next game.
        [computer] The computer starts the next game.
       *[other] { $name } starts the next game.
    }
# A $pair is a card's name, or "dog = perro".
pair-taken =
    { $who ->
        [you] They match! You take { $pair }.
        [computer] They match! The computer takes { $pair }.
       *[other] They match! { $name } takes { $pair }.
    }
pair-found = They match: { $pair }.
mismatch = Not a pair
find-the-pairs = Find the pairs
turn-the-cards = Turn the cards
all-cards-up = All cards are up.
all-pairs = All found in { $time }!
# One pair takes one turn, and more pairs take more.
pairs-in-turns =
    { $turns ->
        [one] { $pairs } pair in { $turns } turn.
       *[other] { $pairs } pairs in { $turns } turns.
    }
no-best-after-break = The clock stood still while you were away, so this time does not count.
no-best-with-help = You had a hint or another look at the cards, so this time does not count.
catch-it = Catch it!
catch-to-start = Catch it to start
well-done = You caught them all!
level-to-go = Level { $level }: { $left } to go
reached = You reached level { $level } of { $levels }.
all-levels = You finished every level!
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
score = Score { $count }
streak = Streak { $count }
longest-streak = Your longest streak was { $count }.
lives = Lives { $count }
catch-button = Catch button { $number }: { $left } to go
all-caught = All caught in { $seconds } s!
caught = Caught { $count }
caught-of = Caught { $count } of { $target }
misses =
    { $count ->
        [one] { $count } miss
       *[other] { $count } misses
    }
time = Time { $time }
# A time or a score.
best = Best { $result }
move-of = Move { $step } of { $moves }

## Hints and the analysis

hint-for-mark = Hint: { $advice }
better-move = Better: { $advice }
# Each piece of advice is a whole sentence, which starts with a cell.
advice-wins =
    { $line ->
        [row] { $cell } completes your row and wins.
        [column] { $cell } completes your column and wins.
       *[diagonal] { $cell } completes your diagonal and wins.
    }
advice-blocks =
    { $line ->
        [row] { $cell } blocks { $opponent }'s row.
        [column] { $cell } blocks { $opponent }'s column.
       *[diagonal] { $cell } blocks { $opponent }'s diagonal.
    }
advice-threatens =
    { $line ->
        [row] { $cell } threatens a row, so { $opponent } must block.
        [column] { $cell } threatens a column, so { $opponent } must block.
       *[diagonal] { $cell } threatens a diagonal, so { $opponent } must block.
    }
advice-forks = { $cell } makes two threats at once.
advice-stops-fork = { $cell } stops { $opponent } from making two threats at once.
advice-forces-win = { $cell } leads to a win, whatever { $opponent } does.
advice-fills-in = { $cell } is as good as any, for nobody can win now.
advice-builds = { $cell } lies on lines that are still open.
advice-wins-in =
    { $count ->
        [one] { $cell } forces a win in { $count } move.
       *[other] { $cell } forces a win in { $count } moves.
    }
advice-blocks-four = { $cell } blocks { $opponent }'s four.
advice-stops-open-three = { $cell } stops { $opponent }'s open three.
advice-open-four = { $cell } makes an open four, which { $opponent } cannot stop.
advice-four = { $cell } makes a four, so { $opponent } must block.
advice-open-three = { $cell } makes an open three.
advice-keeps-draw = { $cell } keeps the draw.
advice-not-refuted = { $cell } leaves { $opponent } no known forced win.
hint-seen-card = Hint: card { $number } and its twin have both been seen.
hint-new-card = Hint: card { $number } has not been seen yet.
# What playing in a cell leads to. A small cell has only the letter, so the three must differ.
prospect-win = Win
    .letter = W
prospect-draw = Draw
    .letter = D
prospect-loss = Loss
    .letter = L
nothing-proved = No win or loss is proved here yet.
reviewing = Looking for mistakes…
no-mistake = No mistake was found.
next-mistake = Next mistake
mistake-loses = Move { $number } lets { $opponent } force a win.
mistake-misses-win = Move { $number } misses a win for { $mark }.
listed-move = Move { $number }, { $cell }
    .misses-win = Move { $number }, { $cell }, misses a win
    .loses = Move { $number }, { $cell }, loses
search-failed = The computer's search failed, which is a fault in ttt: undo, or start a new game.

## Notices

typed-number = Number { $digits }: press Enter to play it.
typed-cell = { $cell }: press Enter to play it.
typed-column = Column { $letter }: type the row.
typed-column-or-command = Column { $letter }: type the row, or press Enter for { $command }.
# $numbers lists some controls, each with its new value.
adjusted = Changed to fit: { $numbers }.
new-best-time = That is your best time.
new-best-score = That is your best score.
kept-game = Unfinished game { $number } of { $kept }.
reading-deck = Reading { $name }…
option-misspelt = The link has { $option }, which is no option: did it mean { $meant }?
tap-to-play = Now tap where you want to play.
# An $error names a file, and then what is wrong with it.
deck-gone = Dealing the presidents instead of { $error }.
storage-unreadable = Not using { $error }.
scores-not-kept = { $error }. Until then, no new score is kept
storage-failed = Cannot save, but you can play on: { $error }.
storage-refused = This browser's storage is full or switched off. You can play on, but nothing new will be kept.
saved = Saved in { $path }.
saved-beside = Another ttt is saving in that file, so this game now goes to { $path }.
save-failed = Cannot save: { $error }.
old-save-moved = The file held another game, which is now in { $path }.
last-game-moved = The last game is now in { $path }.

## Refusals, which have no full stop

off-board = That number is off the board: choose from 0 to { $last }
# The last word is the .word of command-help.
not-a-number = That is not a number. Type one from 0 to { $last }, or help
no-such-coordinates = That is no cell of this board: choose from a1 to { $last }
number-taken = Cell { $number } is already taken by { $mark }
coordinates-taken = { $cell } is already taken by { $mark }
computers-turn = It is the computer's turn
list-too-long = A list has at most { $limit } MB
game-over = The game is over
nothing-to-undo = Nothing to undo
nothing-to-redo = Nothing to redo
too-many-to-analyse = There are too many free cells to analyse
no-other-mistake = No other mistake was found
start-of-replay = This is the start
end-of-replay = That was the last move
not-in-exercise = The exercise has no such command
not-available = That command is not available here

## What the rules forbid, without a capital or a full stop

already-over = the game is already over
no-moves = moves do nothing in tier C
card-face-up = that card is already face up
mismatch-showing = a mismatch is still showing
size-unreadable = write a size as COLSxROWS, such as 4x3
size-empty = a board needs at least one column and one row
size-too-large = no board has a side longer than { $limit }
board-too-large = { $size } is too large: tic-tac-toe goes up to { $limit }x{ $limit }
win-does-not-fit = { $win } in a row cannot win on a { $size } board: choose 1 to { $limit }
odd-columns = Memory needs an even number of columns, and { $size } has { $columns }
too-many-cards = { $size } is too large: Memory goes up to { $limit } cards
# $needed and $limit are never less than 2.
deck-too-small = a { $size } board needs { $needed } different cards and the deck has { $deck }: choose a board of at most { $limit } cards, or a larger deck
not-pairs = the cards do not fill a { $size } board with pairs

## Commands

# The words on its button. The list of keys says what it .does, and the prompt takes its .word.
command-new = New game
    .does = start a new game
    .word = new
command-restart = Restart
    .does = start this game again, with the same deal
    .word = restart
command-undo = Undo
    .does = go back a move
    .word = undo
command-redo = Redo
    .does = go forward a move
    .word = redo
command-hint = Hint
    .does = show a good move, and why
    .word = hint
command-analyse = Analyse
    .does = mark each free cell as a win, a draw or a loss
    .word = analyse
command-setup = Setup
    .does = choose the game and the players
    .word = setup
command-resume = Resume
    .does = go on with an unfinished game, the last one first
    .word = resume
command-next-game = Game
    .does = switch to the next game
    .word = game
command-theme = Theme
    .does = change the theme
    .word = theme
command-help = Help
    .does = show this list
    .word = help
command-quit = Quit
    .does = leave
    .word = quit
command-review = Review
    .does = see where the game went wrong, mistake by mistake
    .word = review
command-play-on = Play on
    .does = play on from here, without the mistake
    .word = retry
command-go-to-move = Go to move { $number }
command-replay = Replay
    .does = step through this game
command-menu = Menu
    .does = open the menu: recent games, open, save
command-sound = Sound
    .does = switch the sound on or off
command-room = Room
    .does = show the room's link and players
command-agree = Yes
    .does = agree
command-decline = No
    .does = say no
command-leave = Leave the room
command-join = Join a room
command-seat = Player
command-recent = Recent games
command-new-series = Reset the score
command-open = Open
command-save = Save as
command-animation = Animation
command-language = Language
command-about = About
# A button that goes on to ask something.
asks-more = { $label }...
play-again = Play again
other-rounds = Other rounds
back = Back
forward = Forward

## The list of keys

help-title = How to play
key-enter = Enter
key-escape = Esc
keys-cursor = arrows, h j k l
    .does = move the cursor
keys-play = Enter, Space
    .does = play at the cursor
keys-digits = 0 to 9
    .does = play by number; past ten cells, end with Enter
keys-number = a number
    .does = play that cell or card
keys-typed-coordinates = h8, Enter
    .does = play by the column's letter and the row's number
keys-coordinates = h8
    .does = play in that column and row
keys-pointer = pointer
    .does = press a button before it jumps
keys-step = left, right
    .does = step through the game
keys-next-move = Enter
    .does = show the next move
keys-control = Tab, arrows
    .does = go to a control, or change it
keys-press = Enter, Space
    .does = press a button
keys-cancel = Esc
    .does = cancel
# These three share a line at the foot of a form in the terminal.
form-arrows = Arrows
    .does = Move or change
form-tab = Tab
    .does = Next
form-enter = Enter
    .does = Press

## The chooser and the other forms

chooser-title = Choose a game
seat-title = Who is { $name }?
against = Against
against-clock = The clock
someone-here = Someone here
friends-device = A friend's device
strength = Level
first-move = First move
take-turns = Take turns
round = Round
cards = Cards
deck = Deck
players = Players
name = Name
person = Person
more-options = More options
fewer-options = Fewer options
columns = Columns
rows = Rows
win-length = In a row
peek = Cards stay up for
dodge = Buttons wait for
seconds = s
player-name = Name of player { $number }
player-kind = Who is player { $number }
# What a screen reader calls it, and the .label that is shown.
move-player-up = Move player { $number } up
    .label = Up
move-player-down = Move player { $number } down
    .label = Down
remove-player = Remove player { $number }
    .label = Remove
deck-path = Deck folder or list file
    .label = Deck's path
    .placeholder = folder or list file
add-player = Add player
your-pictures = Your pictures...
your-list = Your list...
edit-deck = Change or share...
type-list = Type or paste...
play = Play
done = Done
close = Close
theme-light = Light
theme-dark = Dark
theme-contrast = Contrast
open-game-title = Open a game
save-game-title = Save this game
deck-folder-title = Choose a folder of pictures
deck-list-title = Choose a list
file-name = File name
    .placeholder = name or path
parent-folder = Up one folder
use-folder = Use this folder
save-file = Save
in-folder = In the folder { $folder }
folder-has-pictures =
    { $count ->
        [one] The folder { $folder } has { $count } picture.
       *[other] The folder { $folder } has { $count } pictures.
    }
more-entries = More are not shown: type the path instead.
folder-named = Folder { $name }
file-named = File { $name }
unfinished = Unfinished
finished = Finished
no-recent-games = The games that you play will be listed here.
game-with-players = { $game }: { $names }
after-moves =
    { $count ->
        [one] { $status } ({ $count } move)
       *[other] { $status } ({ $count } moves)
    }
resume-named = Resume { $game }
replay-named = Replay { $game }
about-program = ttt { $version } has tic-tac-toe, gomoku, Memory and Catch Me If You Can.
about-licence = It is free software, under the MIT licence. The window's typeface is Inter, under the SIL Open Font License.

## Rooms, in which several devices play one game

room-will-open-here = Play opens this computer to other devices on its network. Only those with the link can join.
room-will-open = Play opens a room, and shows a link for your friend.
room-will-stay = Play keeps everyone in this room.
room-in-chooser = You are in a room. Another game may take you out of it.
room-opening = Opening the room...
room-open-the-link = Your friend opens this link in a browser, or gives it to ttt join.
    .too = The link works too, in a browser or with ttt join.
room-no-page = Your friend gives this link to ttt join. A browser cannot play, for this ttt lacks its web page.
room-loopback = Only this computer can open it. To let other devices in, join a network and start ttt with --lan.
copy-link = Copy link
room-copied = The link is copied.
room-your-name = Your name
room-you-are = You are { $name }.
free-seat = Free the seat
room-player-away = { $name } (away)
room-player-missing = { $name } (not here)
room-paused = A seat is free
room-stopped = The game has stopped
room-waiting-for =
    { $count ->
        [one] Waiting for a friend to join.
       *[other] Waiting for { $count } friends to join.
    }
room-left =
    { $count ->
        [one] { $names } is not in the room. The link leads to the free seat.
       *[other] { $names } are not in the room. The link leads to a free seat.
    }
room-away =
    { $count ->
        [one] { $names } is away.
       *[other] { $names } are away.
    }
room-disconnected = No answer from the room. Trying again...
room-asks-undo = { $name } asks to take back a move.
    .two = { $name } asks to take back two moves: their last one, and yours after it.
room-asks-new = { $name } asks to start a new game.
room-wants-to-play-again = { $name } wants to play again.
room-waiting-for-answer = Waiting for an answer.
room-declined = { $name } said no.
room-never-mind = Never mind
room-code = Code { $code }
room-type-the-code = Your friend goes to { $address }, chooses Join a room, and types the code.
join = Join
join-instead = Join a friend's room
join-how = Type the code that your friend's screen shows.
join-code = Code or link
    .placeholder = such as 123 456
join-server = Address
    .placeholder = such as 192.168.1.5:8080
join-looking = Looking for the room...
room-has-your-seat = You have a seat in a room. { $game }.
    .prompt = You have a seat in a room. To go back to it, run ttt resume.
back-to-room = Go back to it
back-to-room-of = Go back to { $game }
another-player = Join as another player
back-or-another = Yes goes back to it, and No joins as another player.
    .only = Yes goes back to it.
room-not-new = You are back in your room. For a new one, leave this one first.
room-game-kept = The game is in the menu, under Recent games.
room-leave-warning = Leaving closes the room, and ends the game for everyone in it.
room-left-for-here = You have left the room. The game goes on here.
room-play-here = Play here
room-elsewhere = Playing in another window
room-sending = On its way...
    .move = Your move is on its way...
room-forgotten = The server has started again. Waiting for the host to come back...
room-awaits = The room is open again. Waiting for { $names } to come back.
room-went-back = The last moves were lost when the server started again.
room-move-lost = Your last move was still on its way.
# Refusals.
room-stale = The game had moved on, so that did not count
join-own-room = That is the code of your own room: your friend types it
room-on-its-way = Wait until the room has answered
room-not-your-turn = It is not your turn
room-seat-is-free = Wait until everyone has joined
room-too-many-moves = A room holds no more moves: start a new game
room-too-many-pictures = The server has no space for some pictures, so the others see their names
# Errors, without a capital or a full stop.
room-needs-two = a room is for two or more to play tic-tac-toe, gomoku or Memory, without --tier
room-without-computer = a room is for people: leave out the computer
room-too-small = a room holds { $players } players and { $cards } cards: choose no more than that
room-closed = the host has left, and the room is closed
room-expired = the room was closed, for nobody had played for a long time
no-such-room = there is no such room: check the link, or ask for a new one
no-such-code = no room has that code: check it, or ask for a new one
room-too-many-guesses = too many wrong codes were tried: wait a minute, or use the link
room-reopening = the room is waiting for its players to come back: try again soon
room-name-mistyped = the code or the room's name is cut short or mistyped: type all of it, or copy the whole link
no-link = that is no link or code: give what the host was shown, such as 192.168.1.5:8080 123456
room-needs-server = a code needs the address that the host was shown with it, such as 192.168.1.5:8080
game-is-in-room = this game is being played in a room: go back to it with ttt resume, or under Join a room
room-full = every seat in this room is taken: ask the host to free one, or to open another room
room-freed = the host has given your seat away: ask the host to free one, or to open another room
room-replaced = your seat is now in use in another window: go on there
room-busy = this server opens no more rooms: try later, or use another
room-other-protocol = the server has another version of ttt: update the older one, or load the page again
room-malformed = this device and the server did not understand each other: open a new room
room-unreachable = the room does not answer: check the link and the network, and that the host is still there
    .because = the room does not answer ({ $cause }): check the link and the network, and that the host is still there
cannot-listen = cannot listen on { $address } ({ $cause }): choose another address with --listen

## Decks

deck-of =
    { $count ->
        [one] { $count } pair
       *[other] { $count } pairs
    }
deck-presidents = Presidents
# The presidents' portraits against their names.
deck-portraits = Who is who
deck-animals = Animals
deck-shapes = Shapes
deck-sums = Sums
# A president's place in the order.
ordinal =
    { NUMBER($number, type: "ordinal") ->
        [one] { $number }st
        [two] { $number }nd
        [few] { $number }rd
       *[other] { $number }th
    }
two-terms = { $first } & { $second }
# What a portrait is called where it cannot be seen. $place is an ordinal, or two.
portrait = { $place } president
animal-bear = bear
animal-bee = bee
animal-cat = cat
animal-cow = cow
animal-crab = crab
animal-dog = dog
animal-duck = duck
animal-elephant = elephant
animal-fish = fish
animal-fox = fox
animal-frog = frog
animal-giraffe = giraffe
animal-lion = lion
animal-monkey = monkey
animal-mouse = mouse
animal-owl = owl
animal-panda = panda
animal-penguin = penguin
animal-pig = pig
animal-rabbit = rabbit
animal-sheep = sheep
animal-tiger = tiger
animal-turtle = turtle
animal-whale = whale
shape-arrow = arrow
shape-circle = circle
shape-cloud = cloud
shape-cross = cross
shape-diamond = diamond
shape-drop = drop
shape-flower = flower
shape-heart = heart
shape-hexagon = hexagon
shape-lightning = lightning
shape-moon = moon
shape-oval = oval
shape-rectangle = rectangle
shape-ring = ring
shape-spiral = spiral
shape-square = square
shape-star = star
shape-triangle = triangle
# $kinds are extensions, such as HEIC.
left-out-files =
    { $count ->
        [one] { $count } file ({ $kinds }) is passed over: to have a picture dealt, save it as JPEG or PNG.
       *[other] { $count } files ({ $kinds }) are passed over: to have a picture dealt, save it as JPEG or PNG.
    }
shown-by-name = { $error }. Its cards show its name instead.

## The player's own decks

own-deck-title = Your deck
own-deck-name = Name of the deck
own-pictures = My pictures
own-words = My words
list-text = One pair on each line
    .placeholder = dog = perro
first-pairs =
    { $count ->
        [one] { $count } pair:
       *[other] { $count } pairs, which start with:
    }
separator = Separator
separator-tab = tab
separator-arrow = arrow
separator-equals = equals sign
separator-bar = vertical bar
separator-slash = slash
separator-dash = dash
separator-semicolon = semicolon
separator-colon = colon
separator-comma = comma
separator-spaces = spaces
separator-none = none
has-heading = The list has a heading
first-column = First card
second-column = Second card
use-deck = Use this deck
remove-deck = Remove this deck
    .on-disk = { $name } will no longer be offered. Its files stay where they are.
    .for-good = { $name } will be deleted from this device. This cannot be undone.
link-for-class = A link takes these words to a class. They travel in the link itself, and reach no server.
link-with-pictures = A link cannot carry pictures, so this deck has none.
link-too-long = This list is too long for a link, which holds about { $count } such pairs.
site = Page's address
    .placeholder = where ttt is on the web
# How a list was read. $separator is one of the words above, and $first is the first pair.
list-of-pairs =
    { $count ->
        [one] Read { $count } pair (separator: { $separator }): { $first }.
       *[other] Read { $count } pairs (separator: { $separator }), starting with { $first }.
    }
list-of-singles =
    { $count ->
        [one] Read { $count } line as one card that is dealt twice: { $first }.
       *[other] Read { $count } lines, each as one card that is dealt twice, starting with { $first }.
    }
list-heading = The heading "{ $heading }" is passed over.
list-columns = The cards are columns { $first } and { $second } of { $count }.
list-code-page = The file is not Unicode, and is taken to be { $name }: if letters are wrong, save it as UTF-8.
list-first-sheet = Only the first sheet, { $name }, is read.
anki-without-html = If those notes have pictures, export them from Anki again with HTML.
# $fate is one of the messages below, each of which must fit one line or many.
list-lines =
    { $count ->
        [one] Line { $line }: { $fate }.
       *[other] { $count } lines, from line { $line } on: { $fate }.
    }
line-has-no-pair = no pair, so passed over
line-has-more-cells = more cells than the others, so passed over; put a card that has the separator in quotes
line-has-long-card = a card of more than { $limit } characters, so passed over
line-is-comment = a # at the start makes a comment, so passed over
line-is-joined = joined to the card above
line-is-dealt-twice = only one card, which is dealt twice
line-repeats = a repeat of an earlier card, so never dealt with it

## For screen readers

# $states lists some of the messages below.
spoken-cell = Cell { $name }, row { $row }, column { $column }: { $states }
spoken-card = Card { $name }, row { $row }, column { $column }: { $states }
state-empty = empty
state-winning = winning
state-hinted = hinted
state-on-its-way = on its way
state-face-down = face down
state-matched = matched
state-matched-by = matched by { $name }
spoken-seat = { $name }, score { $score }
spoken-seat-to-move = { $name }, score { $score }, to move
spoken-button = Button { $number }
spoken-less = { $name }, now { $value }: less
spoken-more = { $name }, now { $value }: more
spoken-qr-code = The link as a QR code

## The prompt and the terminal

# The heading of the grid that shows each cell's number.
cell-numbers = Key
winning-cells = Winning cells: { $cells }
ask-for-move = Enter your move:
# It names the .word of two commands.
offer-review = Type review to see where the game went wrong.
ask-in-review = Enter to step, review for the next mistake, retry to play on, or quit:
ask-for-step = Enter for the next move, or undo, or quit:
# The first letter of an answer will do.
ask-to-agree = Do you agree? (y/n)
ask-to-play-again = Play again? (y/n)
    .yes = yes
    .no = no
more-rows =
    { $count ->
        [one] { $count } more row
       *[other] { $count } more rows
    }
more-room = More room, please

## The web page, before the game is on it

page-loading = Loading…
page-bad-address = This link cannot be played: { $error }.
page-without-options = Play without the link
page-no-webgl = This page needs WebGL, which this browser lacks or has switched off. Switch on its graphics acceleration, or try another browser.
page-old-browser = This browser is too old for the page, or has WebAssembly switched off. It needs Safari or iOS 16, Chrome 97 or Firefox 114, or a later one.
page-failed = The game has stopped, or could not be loaded. Load the page again, and your game will be as you left it.

## Errors in options, without a capital or a full stop

option-file = a FILE
option-does-not-fit = { $option } does not fit { $mode }: it is for { $fits }
bad-option = { $option }: { $cause }
vs-with-more-seats = with --vs, one --player may name you; for more seats use --player alone
more-than-two-seats = tic-tac-toe has two seats: give --player at most twice
too-many-players = Memory has at most { $limit } players
tier-with-computer = --tier has no computer player: leave one of them out
tier-with-other-board = --tier is always 3x3: leave out --size and --win
tier-with-other-players =
    { $count ->
        [one] this tier is for one player: give at most one --player
       *[other] this tier is for { $count } players: give at most { $count } of --player
    }
needs-pointer = Catch needs a pointer, and the prompt has none: play it with --frontend gui or --frontend tui
replay-needs-file = replay needs the FILE of a saved game
not-one-of = choose from { $words }
not-a-whole-number = write a whole number
not-a-delay = write a number of milliseconds up to { $limit }
unknown-tier = choose the tier c, b, a or a+
unknown-level = choose the level easy, medium, hard or perfect
short-student-id = a student ID needs at least four digits
long-name = a name has at most { $limit } characters

## Errors in files, in the same way

in-file = { $path }: { $error }
in-line = { $path }, line { $line }: { $error }
# $cause is the system's own English. $kind is "missing", "forbidden", "full" or "other".
system-error =
    { $kind ->
       *[other] { $cause }
    }
file-too-large = the file is larger than the limit of { $limit } MB
no-such-folder = there is no such folder
not-a-plain-file = it is not a plain file
not-a-save = it is no saved game, and will not be overwritten: choose another name
save-of-exercise = it is a tier of the exercise: open it with ttt resume FILE
newer-format = format { $found } is from a newer ttt, and this one reads format { $known }: upgrade ttt
damaged = damaged, or not written by ttt ({ $cause }): mend it, or move it away
no-such-deck = there is no such folder or list file
one-picture = one picture is not a deck: give its folder, or a list file
no-pictures = the folder has no PNG, JPEG, GIF, BMP or WebP pictures
too-many-files = the folder and those in it hold more than { $limit } files: choose a smaller one
not-plain-text = this is not a plain text file: save the list as text in UTF-8, or as .xlsx
empty-list = the list is empty: write a pair, a word or a picture on each line
deck-removed = a deck that is not on this device
link-damaged = its list of words is cut short or damaged: ask for the whole link
picture-in-typed-list = a typed list cannot show the picture { $path }: save the list as a file beside it
workbook-too-large = the workbook holds more than { $limit } MB: save only its list, as CSV
workbook-unreadable = this workbook is damaged, or has a password: save it again without one, as .xlsx or CSV
anki-package = ttt cannot read an Anki package: in Anki choose File, Export, and then Notes in Plain Text
open-quote = a quotation mark is never closed: close it, or remove it
no-such-picture = there is no picture { $path }: its path must start from the list's folder
picture-not-picked = the picture { $path } is missing: choose the list and its pictures together
unknown-picture-format = ttt cannot show { $path }: save it as JPEG or PNG
too-many-entries = a deck has at most { $limit } entries: leave some out
too-few-entries = too few entries: { $cause }
# $remark is a whole sentence.
error-with-remark = { $error }. { $remark }
duplicate = "{ $name }" is a duplicate of line { $first }: remove or rename one
picture-missing = the picture is missing
picture-broken = the picture is broken ({ $cause })
picture-too-large = the picture is past the limit of { $limit } megapixels
not-utf8 = the text is not UTF-8
cut-short = the file is cut short
format-zero = there is no format 0
unknown-game = unknown game `{ $word }`
out-of-range = { $field } must be from { $least } to { $most }
deal-does-not-fit = the deal does not fit the list of cards
move-out-of-time = the ms of move { $number } must be from { $least } to { $most }
illegal-move = move { $number } is illegal: { $cause }
illegal-undone-move = an undone move is illegal: { $cause }

## Errors that end the program, in the same way

nothing-to-resume = there is no unfinished game to resume: start one, or name a FILE
cannot-save-here = { $path }: cannot save here: { $error }
will-not-overwrite = { $error }; it will not be overwritten
moves-not-saved = the last moves are not saved: { $error }
input-ended = the input ended before the game did
computer-cannot-move = the computer's search failed, and it cannot move
terminal-not-capable = this needs a terminal that can move its cursor: play with ttt-cli or --frontend cli instead
terminal-closed = the terminal was closed
internal-error = stopped by the internal error above
no-display = there is no display to open a window on: play in the terminal with ttt --frontend tui
missing-library = a window needs the library { $library }: install it (on Debian, { $package }), or play in the terminal with ttt --frontend tui
display-is-silent = the display does not answer: check { $variable }, or play in the terminal with ttt --frontend tui
no-opengl = a window needs OpenGL: install a driver (on Debian, libgl1-mesa-dri), or play in the terminal with ttt --frontend tui
