### German, translated by a language model. en.ftl explains the messages.

## The language

language-name = Deutsch
language-of-system = Wie auf diesem Gerät
decimal = { $whole },{ $fraction }
list-and = { $others } und { $last }
list-or = { $others } oder { $last }
sentence = { $clause }.

## Players

you = Du
numbered-player = Spieler { $number }
the-computer = Der Computer
numbered-computer = Computer { $number }
computer-at-level = Computer ({ $level })
numbered-computer-at-level = Computer { $number } ({ $level })
player-with-mark = { $mark }: { $name }
level-easy = leicht
level-medium = mittel
level-hard = schwer
level-perfect = perfekt

## The games

tic-tac-toe = Tic-Tac-Toe
gomoku = Gomoku
memory = Memory
    .tagline = Finde Paare
    .rules = Decke zwei Karten auf: Sind sie ein Paar, nimmst du sie und bist noch einmal dran. Wer die meisten Paare hat, gewinnt, und allein spielst du gegen die Uhr.
catch = Fang mich
    .title = Fang mich doch
    .tagline = Sei schnell
in-a-row-tagline =
    { $count ->
        [3] Drei gewinnt
        [5] Fünf gewinnt
       *[other] { $count } gewinnt
    }
in-a-row-rules = Setzt abwechselnd euer Zeichen in ein freies Feld. Wer zuerst { $count } in einer Reihe hat, waagerecht, senkrecht oder schräg, gewinnt.
round-classic = Klassisch
    .rules = Drücke den neuesten Knopf, bevor er wegspringt. Fange fünf Knöpfe je dreimal, so schnell du kannst.
round-levels = Stufen
    .rules = Fange den Knopf fünfmal, um die nächste von zehn Stufen zu erreichen, wo er kleiner und schneller ist. Eine Serie bringt mehr Punkte, und jede Flucht kostet ein Leben.
round-gentle = Gemütlich
    .rules = Fange den großen, langsamen Knopf zehnmal. Es gibt keine Uhr und nichts zu verlieren.
round-endless = Endlos
    .rules = Drücke den neuesten Knopf, bevor er wegspringt. Nach drei Fängen kommt ein weiterer, ohne Ende.

## How a game stands

cell = Feld { $number }
draw = Unentschieden.
board-full = Das Brett ist voll.
tie = { $first } und { $second } spielen unentschieden.
took-cell = { $name } hat { $cell } besetzt.
in-a-row = { $count } in einer Reihe
draws = { $count } Unentschieden
turned-card = Karte { $number }: { $card }
found-pairs =
    { $count ->
        [one] { $name } hat { $count } Paar gefunden.
       *[other] { $name } hat { $count } Paare gefunden.
    }
tie-with-pairs =
    { $count ->
        [one] { $names } haben je { $count } Paar.
       *[other] { $names } haben je { $count } Paare.
    }
turns =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
to-move =
    { $who ->
        [you] Du bist dran
        [computer] Der Computer ist dran
       *[other] { $name } ist dran
    }
wins =
    { $who ->
        [you] Du gewinnst!
        [computer] Der Computer gewinnt.
       *[other] { $name } gewinnt.
    }
reset = Zurücksetzen
reset-warning = Beide fangen wieder bei 0 an. Das lässt sich nicht rückgängig machen.
series-stays = Diese Datei hat einen anderen Spielstand. Der auf diesem Gerät bleibt.
leads =
    { $who ->
        [you] Du führst { $wins } zu { $losses }.
        [computer] Der Computer führt { $wins } zu { $losses }.
       *[other] { $name } führt { $wins } zu { $losses }.
    }
series-level = Es steht { $wins } zu { $wins }.
starts-next =
    { $who ->
        [you] Du beginnst das nächste Spiel.
        [computer] Der Computer beginnt das nächste Spiel.
       *[other] { $name } beginnt das nächste Spiel.
    }
pair-taken =
    { $who ->
        [you] Ein Paar für dich: { $pair }.
        [computer] Ein Paar für den Computer: { $pair }.
       *[other] Ein Paar für { $name }: { $pair }.
    }
pair-found = Ein Paar: { $pair }.
mismatch = Kein Paar
find-the-pairs = Finde die Paare
turn-the-cards = Dreh die Karten um
all-cards-up = Alle Karten liegen offen.
all-pairs = Alle gefunden in { $time }!
pairs-in-turns =
    { $turns ->
        [one] { $pairs } Paar in { $turns } Zug.
       *[other] { $pairs } Paare in { $turns } Zügen.
    }
no-best-after-break = Die Uhr stand still, als du weg warst. Diese Zeit zählt daher nicht.
no-best-with-help = Du hattest einen Tipp oder kanntest die Karten. Diese Zeit zählt daher nicht.
catch-it = Fang ihn!
catch-to-start = Fang ihn, dann geht es los
well-done = Du hast alle gefangen!
level-to-go = Stufe { $level }: noch { $left }
reached = Du hast Stufe { $level } von { $levels } erreicht.
all-levels = Du hast alle Stufen geschafft!
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
score = Punkte { $count }
streak = Serie { $count }
longest-streak = Deine längste Serie: { $count }.
lives = Leben { $count }
catch-button = Fang Knopf { $number }: noch { $left }-mal
all-caught = Alle gefangen in { $seconds } s!
caught = Gefangen { $count }
caught-of = Gefangen { $count } von { $target }
misses = { $count } daneben
time = Zeit { $time }
best = Rekord { $result }
move-of = Zug { $step } von { $moves }

## Hints and the analysis

hint-for-mark = Tipp: { $advice }
better-move = Besser: { $advice }
advice-wins =
    { $line ->
        [row] { $cell } macht deine Zeile voll und gewinnt.
        [column] { $cell } macht deine Spalte voll und gewinnt.
       *[diagonal] { $cell } macht deine Diagonale voll und gewinnt.
    }
advice-blocks =
    { $line ->
        [row] { $cell } blockiert die Zeile von { $opponent }.
        [column] { $cell } blockiert die Spalte von { $opponent }.
       *[diagonal] { $cell } blockiert die Diagonale von { $opponent }.
    }
advice-threatens =
    { $line ->
        [row] { $cell } droht mit einer Zeile, also muss { $opponent } blocken.
        [column] { $cell } droht mit einer Spalte, also muss { $opponent } blocken.
       *[diagonal] { $cell } droht mit einer Diagonale, also muss { $opponent } blocken.
    }
advice-forks = { $cell } stellt zwei Drohungen zugleich auf.
advice-stops-fork = { $cell } verhindert zwei gleichzeitige Drohungen von { $opponent }.
advice-forces-win = { $cell } führt zum Sieg, egal was { $opponent } tut.
advice-fills-in = { $cell } ist so gut wie jedes andere, denn niemand kann mehr gewinnen.
advice-builds = { $cell } liegt auf Linien, die noch offen sind.
advice-wins-in =
    { $count ->
        [one] { $cell } erzwingt den Sieg in { $count } Zug.
       *[other] { $cell } erzwingt den Sieg in { $count } Zügen.
    }
advice-blocks-four = { $cell } blockiert den Vierer von { $opponent }.
advice-stops-open-three = { $cell } stoppt den offenen Dreier von { $opponent }.
advice-open-four = { $cell } bildet einen offenen Vierer, den { $opponent } nicht stoppen kann.
advice-four = { $cell } bildet einen Vierer, also muss { $opponent } blocken.
advice-open-three = { $cell } bildet einen offenen Dreier.
advice-keeps-draw = { $cell } hält das Unentschieden.
advice-not-refuted = { $cell } lässt { $opponent } keinen erkennbaren Zwangssieg.
hint-seen-card = Tipp: Karte { $number } und ihr Gegenstück waren schon zu sehen.
hint-new-card = Tipp: Karte { $number } war noch nicht zu sehen.
prospect-win = Gewinnt
    .letter = G
prospect-draw = Remis
    .letter = R
prospect-loss = Verliert
    .letter = V
nothing-proved = Hier ist noch kein Sieg und keine Niederlage bewiesen.
reviewing = Fehler werden gesucht…
no-mistake = Kein Fehler gefunden.
next-mistake = Nächster
mistake-loses = Nach Zug { $number } kann { $opponent } gewinnen.
mistake-misses-win = Zug { $number } verpasst den Sieg für { $mark }.
listed-move = Zug { $number }, { $cell }
    .misses-win = Zug { $number }, { $cell }, verpasst den Sieg
    .loses = Zug { $number }, { $cell }, verliert
search-failed = Die Suche des Computers ist an einem Fehler in ttt gescheitert: Nimm den Zug zurück oder beginne ein neues Spiel.

## Notices

typed-number = Nummer { $digits }: Spiele sie mit Enter.
typed-cell = { $cell }: Spiele das Feld mit Enter.
typed-column = Spalte { $letter }: Gib die Zeile ein.
typed-column-or-command = Spalte { $letter }: Gib die Zeile ein, oder drücke Enter für { $command }.
adjusted = Angepasst: { $numbers }.
new-best-time = Das ist deine Bestzeit.
new-best-score = Das ist dein bestes Ergebnis.
kept-game = Offenes Spiel { $number } von { $kept }.
reading-deck = { $name } wird gelesen…
option-misspelt = Der Link enthält { $option }, aber diese Option gibt es nicht: war { $meant } gemeint?
tap-to-play = Tippe jetzt auf die Stelle, die du meinst.
deck-gone = Die Präsidenten werden ausgeteilt, denn der Kartensatz geht nicht. { $error }.
storage-unreadable = Eine Datei wird nicht benutzt. { $error }.
scores-not-kept = { $error }. Bis dahin wird kein neuer Spielstand gespeichert
storage-failed = Speichern geht nicht, aber du kannst weiterspielen: { $error }.
storage-refused = Der Speicher dieses Browsers ist voll oder abgeschaltet. Du kannst weiterspielen, aber nichts Neues bleibt erhalten.
saved = Gespeichert in { $path }.
saved-beside = Ein anderes ttt speichert in dieser Datei, also kommt dieses Spiel jetzt in { $path }.
save-failed = Speichern geht nicht: { $error }.
old-save-moved = In der Datei war ein anderes Spiel, das jetzt in { $path } liegt.
last-game-moved = Das letzte Spiel liegt jetzt in { $path }.

## Refusals, which have no full stop

off-board = Diese Nummer gibt es auf dem Brett nicht: Wähle von 0 bis { $last }
not-a-number = Das ist keine Nummer. Gib eine von 0 bis { $last } ein oder „hilfe“
no-such-coordinates = Dieses Feld gibt es auf dem Brett nicht: Wähle von a1 bis { $last }
number-taken = Feld { $number } ist schon von { $mark } besetzt
coordinates-taken = { $cell } ist schon von { $mark } besetzt
computers-turn = Der Computer ist dran
list-too-long = Eine Liste hat höchstens { $limit } MB
game-over = Das Spiel ist vorbei
nothing-to-undo = Es gibt nichts zurückzunehmen
nothing-to-redo = Es gibt nichts wiederherzustellen
too-many-to-analyse = Für eine Analyse sind zu viele Felder frei
no-other-mistake = Kein weiterer Fehler gefunden
start-of-replay = Das ist der Anfang
end-of-replay = Das war der letzte Zug
not-in-exercise = Die Übung hat diesen Befehl nicht
not-available = Dieser Befehl geht hier nicht

## What the rules forbid, without a capital or a full stop

already-over = das Spiel ist schon vorbei
no-moves = in Stufe C bewirken Züge nichts
card-face-up = diese Karte ist schon aufgedeckt
mismatch-showing = die letzten beiden Karten liegen noch offen
size-unreadable = schreibe die Größe als SPALTENxZEILEN, etwa 4x3
size-empty = ein Brett braucht mindestens eine Spalte und eine Zeile
size-too-large = kein Brett hat eine Seite über { $limit }
board-too-large = { $size } ist zu groß: Tic-Tac-Toe geht bis { $limit }x{ $limit }
win-does-not-fit = auf einem { $size }-Brett gewinnt niemand mit { $win } in Reihe: wähle 1 bis { $limit }
odd-columns = Memory braucht eine gerade Zahl von Spalten, und { $size } hat { $columns }
too-many-cards = { $size } ist zu groß: Memory geht bis { $limit } Karten
deck-too-small = ein { $size }-Brett braucht { $needed } Paare, und der Kartensatz hat { $deck }: wähle ein Brett mit höchstens { $limit } Karten oder einen größeren Kartensatz
not-pairs = die Karten füllen ein { $size }-Brett nicht mit Paaren

## Commands

command-new = Neues Spiel
    .does = ein neues Spiel beginnen
    .word = neu
command-restart = Von vorn
    .does = dieses Spiel von vorn, mit denselben Karten
    .word = neustart
command-undo = Zurück
    .does = einen Zug zurückgehen
    .word = zurück
command-redo = Wieder vor
    .does = einen Zug vorwärtsgehen
    .word = vor
command-hint = Tipp
    .does = einen guten Zug zeigen, und warum
    .word = tipp
command-analyse = Analyse
    .does = zeigen, wie jedes freie Feld ausgeht
    .word = analyse
command-setup = Auswahl
    .does = das Spiel und die Spieler wählen
    .word = auswahl
command-resume = Fortsetzen
    .does = ein offenes Spiel fortsetzen, das letzte zuerst
    .word = fortsetzen
command-next-game = Spiel
    .does = zum nächsten Spiel wechseln
    .word = spiel
command-theme = Farben
    .does = die Farben wechseln
    .word = farben
command-help = Hilfe
    .does = diese Liste zeigen
    .word = hilfe
command-quit = Ende
    .does = beenden
    .word = ende
command-review = Prüfen
    .does = die Fehler des Spiels der Reihe nach zeigen
    .word = prüfen
command-play-on = Ab hier
    .does = ab hier ohne den Fehler weiterspielen
    .word = abhier
command-go-to-move = Zu Zug { $number }
command-replay = Ansehen
    .does = dieses Spiel Zug für Zug ansehen
command-menu = Menü
    .does = das Menü öffnen: letzte Spiele, öffnen, speichern
command-sound = Ton
    .does = den Ton ein- oder ausschalten
command-room = Raum
    .does = Link und Spieler des Raums zeigen
command-agree = Ja
    .does = zustimmen
command-decline = Nein
    .does = ablehnen
command-leave = Raum verlassen
command-join = Raum betreten
command-seat = Spieler
command-recent = Letzte Spiele
command-new-series = Spielstand auf null
command-open = Öffnen
command-save = Speichern unter
command-animation = Animation
command-language = Sprache
command-about = Über ttt
asks-more = { $label }...
play-again = Noch einmal
other-rounds = Andere Runden
back = Zurück
forward = Weiter

## The list of keys

help-title = So wird gespielt
key-enter = Enter
key-escape = Esc
keys-cursor = Pfeile, h j k l
    .does = den Cursor bewegen
keys-play = Enter, Leertaste
    .does = am Cursor spielen
keys-digits = 0 bis 9
    .does = per Nummer spielen; ab elf Feldern mit Enter
keys-number = eine Nummer
    .does = dieses Feld oder diese Karte spielen
keys-typed-coordinates = h8, Enter
    .does = per Spaltenbuchstabe und Zeilennummer spielen
keys-coordinates = h8
    .does = in dieser Spalte und Zeile spielen
keys-pointer = Zeiger
    .does = einen Knopf drücken, bevor er springt
keys-step = links, rechts
    .does = durch das Spiel gehen
keys-next-move = Enter
    .does = den nächsten Zug zeigen
keys-control = Tab, Pfeile
    .does = zu einer Einstellung gehen oder sie ändern
keys-press = Enter, Leertaste
    .does = einen Knopf drücken
keys-cancel = Esc
    .does = abbrechen
form-arrows = Pfeile
    .does = Wählen
form-tab = Tab
    .does = Weiter
form-enter = Enter
    .does = Drücken

## The chooser and the other forms

chooser-title = Wähle ein Spiel
seat-title = Wer ist { $name }?
against = Gegen
against-clock = Die Uhr
someone-here = Eine Person
friends-device = Anderes Gerät
strength = Stärke
first-move = Erster Zug
take-turns = Im Wechsel
round = Runde
cards = Karten
deck = Kartensatz
players = Spieler
name = Name
person = Mensch
more-options = Mehr Optionen
fewer-options = Weniger Optionen
columns = Spalten
rows = Zeilen
win-length = In Reihe
peek = Karten offen für
dodge = Knöpfe warten
seconds = s
player-name = Name von Spieler { $number }
player-kind = Wer ist Spieler { $number }
move-player-up = Spieler { $number } nach oben
    .label = Hoch
move-player-down = Spieler { $number } nach unten
    .label = Runter
remove-player = Spieler { $number } entfernen
    .label = Löschen
deck-path = Ordner oder Liste des Kartensatzes
    .label = Pfad der Karten
    .placeholder = Ordner oder Liste
add-player = Spieler dazu
your-pictures = Deine Bilder...
your-list = Deine Liste...
edit-deck = Ändern oder teilen...
type-list = Tippen oder einfügen...
play = Spielen
done = Fertig
close = Schließen
theme-light = Hell
theme-dark = Dunkel
theme-contrast = Kontrast
open-game-title = Ein Spiel öffnen
save-game-title = Dieses Spiel speichern
deck-folder-title = Wähle einen Bilderordner
deck-list-title = Wähle eine Liste
file-name = Dateiname
    .placeholder = Name oder Pfad
parent-folder = Einen Ordner höher
use-folder = Diesen Ordner nehmen
save-file = Speichern
in-folder = Im Ordner { $folder }
folder-has-pictures =
    { $count ->
        [one] Der Ordner { $folder } hat { $count } Bild.
       *[other] Der Ordner { $folder } hat { $count } Bilder.
    }
more-entries = Weitere werden nicht gezeigt: Tippe den Pfad ein.
folder-named = Ordner { $name }
file-named = Datei { $name }
unfinished = Offen
finished = Beendet
no-recent-games = Hier erscheinen die Spiele, die du spielst.
game-with-players = { $game }: { $names }
after-moves =
    { $count ->
        [one] { $status } ({ $count } Zug)
       *[other] { $status } ({ $count } Züge)
    }
resume-named = Fortsetzen: { $game }
replay-named = Ansehen: { $game }
about-program = ttt { $version } enthält Tic-Tac-Toe, Gomoku, Memory und Fang mich doch.
about-licence = Es ist freie Software unter der MIT-Lizenz. Die Schrift des Fensters ist Inter, unter der SIL Open Font License.

## Rooms, in which several devices play one game

room-will-open-here = Mit Spielen wird dieser Computer für andere Geräte im Netzwerk erreichbar. Mitspielen kann nur, wer den Link hat.
room-will-open = Spielen öffnet einen Raum und zeigt einen Link zum Teilen.
room-will-stay = Mit Spielen bleiben alle in diesem Raum.
room-in-chooser = Du bist in einem Raum. Mit einem anderen Spiel verlässt du ihn vielleicht.
room-opening = Der Raum wird geöffnet...
room-open-the-link = Wer mitspielt, öffnet diesen Link im Browser oder gibt ihn an ttt join.
    .too = Es geht auch mit dem Link, im Browser oder mit ttt join.
room-no-page = Wer mitspielt, gibt diesen Link an ttt join. Im Browser geht es nicht, denn diesem ttt fehlt die Webseite.
room-loopback = Nur dieser Computer kann ihn öffnen. Für andere Geräte geh in ein Netzwerk und starte ttt mit --lan.
copy-link = Link kopieren
room-copied = Der Link ist kopiert.
room-your-name = Dein Name
room-you-are = Du bist { $name }.
free-seat = Platz freigeben
room-player-away = { $name } (weg)
room-player-missing = { $name } (fehlt)
room-paused = Ein Platz ist frei
room-stopped = Das Spiel ist abgebrochen
room-waiting-for =
    { $count ->
        [one] Es fehlt noch eine Person.
       *[other] Es fehlen noch { $count } Personen.
    }
room-left =
    { $count ->
        [one] { $names } ist nicht im Raum. Der Link führt zum freien Platz.
       *[other] { $names } sind nicht im Raum. Der Link führt zu einem freien Platz.
    }
room-away =
    { $count ->
        [one] { $names } ist gerade weg.
       *[other] { $names } sind gerade weg.
    }
room-disconnected = Der Raum antwortet nicht. Neuer Versuch...
room-asks-undo = { $name } möchte einen Zug zurücknehmen.
    .two = { $name } möchte zwei Züge zurücknehmen: den eigenen letzten und deinen danach.
room-asks-new = { $name } möchte ein neues Spiel beginnen.
room-wants-to-play-again = { $name } möchte noch einmal spielen.
room-waiting-for-answer = Warten auf Antwort.
room-declined = { $name } hat abgelehnt.
room-never-mind = Doch nicht
room-code = Code { $code }
room-type-the-code = Wer mitspielt, öffnet { $address }, wählt Raum betreten und tippt den Code ein.
join = Betreten
join-instead = Anderen Raum betreten
join-how = Tippe den Code ein, den der andere Bildschirm zeigt.
join-code = Code oder Link
    .placeholder = etwa 123 456
join-server = Adresse
    .placeholder = etwa 192.168.1.5:8080
join-looking = Der Raum wird gesucht...
room-has-your-seat = Du hast einen Platz in einem Raum. { $game }.
    .prompt = Du hast einen Platz in einem Raum. Mit ttt resume kommst du zurück.
back-to-room = Zurück dorthin
back-to-room-of = Zurück zu { $game }
another-player = Als weitere Person mitspielen
back-or-another = Ja führt dorthin zurück, mit Nein spielst du als weitere Person mit.
    .only = Ja führt dorthin zurück.
room-not-new = Du bist wieder in deinem Raum. Für einen neuen verlasse erst diesen.
room-game-kept = Das Spiel steht im Menü unter Letzte Spiele.
room-leave-warning = Wenn du gehst, wird der Raum geschlossen, und das Spiel endet für alle.
room-left-for-here = Du hast den Raum verlassen. Das Spiel geht hier weiter.
room-play-here = Hier spielen
room-elsewhere = Läuft in anderem Fenster
room-sending = Unterwegs...
    .move = Dein Zug ist unterwegs...
room-forgotten = Der Server wurde neu gestartet. Warten auf den Gastgeber...
room-awaits = Der Raum ist wieder offen. Warten auf { $names }.
room-went-back = Beim Neustart des Servers gingen die letzten Züge verloren.
room-move-lost = Dein letzter Zug war noch unterwegs.
room-stale = Das Spiel war schon weiter, darum galt das nicht
join-own-room = Das ist der Code deines eigenen Raums: Ihn tippt die andere Person ein
room-on-its-way = Warte, bis der Raum geantwortet hat
room-not-your-turn = Du bist nicht dran
room-seat-is-free = Warte, bis alle da sind
room-too-many-moves = Mehr Züge fasst ein Raum nicht: Beginne ein neues Spiel
room-too-many-pictures = Auf dem Server ist für manche Bilder kein Platz, die anderen sehen ihre Namen
room-needs-two = in einem Raum spielen zwei oder mehr Tic-Tac-Toe, Gomoku oder Memory, ohne --tier
room-without-computer = ein Raum ist für Menschen: lass den Computer weg
room-too-small = ein Raum fasst { $players } Spieler und { $cards } Karten: wähle nicht mehr
room-closed = der Gastgeber ist gegangen, der Raum ist geschlossen
room-expired = der Raum wurde nach langer Zeit ohne Spiel geschlossen
no-such-room = diesen Raum gibt es nicht: prüfe den Link oder bitte um einen neuen
no-such-code = kein Raum hat diesen Code: prüfe ihn oder bitte um einen neuen
room-too-many-guesses = es wurden zu viele falsche Codes probiert: warte eine Minute oder nimm den Link
room-reopening = der Raum wartet noch auf seine Spieler: versuche es gleich noch einmal
room-name-mistyped = der Code oder der Name des Raums ist zu kurz oder vertippt: tippe ihn ganz ein oder kopiere den ganzen Link
no-link = das ist kein Link und kein Code: gib an, was der Gastgeber sieht, etwa 192.168.1.5:8080 123456
room-needs-server = zum Code gehört die Adresse, die der Gastgeber sieht, etwa 192.168.1.5:8080
game-is-in-room = dieses Spiel läuft in einem Raum: zurück geht es mit ttt resume oder unter Raum betreten
room-full = alle Plätze sind besetzt: bitte den Gastgeber um einen freien Platz oder einen neuen Raum
room-freed = der Gastgeber hat deinen Platz vergeben: bitte ihn um einen freien Platz oder einen neuen Raum
room-replaced = dein Platz wird jetzt in einem anderen Fenster benutzt: spiele dort weiter
room-busy = dieser Server öffnet keine weiteren Räume: versuche es später oder nimm einen anderen
room-other-protocol = der Server hat eine andere Version von ttt: aktualisiere die ältere oder lade die Seite neu
room-malformed = dieses Gerät und der Server haben sich nicht verstanden: öffne einen neuen Raum
room-unreachable = der Raum antwortet nicht: prüfe Link und Netzwerk, und ob der Gastgeber noch da ist
    .because = der Raum antwortet nicht ({ $cause }): prüfe Link und Netzwerk, und ob der Gastgeber noch da ist
cannot-listen = { $address } lässt sich nicht öffnen ({ $cause }): wähle mit --listen eine andere Adresse

## Decks

deck-of =
    { $count ->
        [one] { $count } Paar
       *[other] { $count } Paare
    }
deck-presidents = Präsidenten
deck-portraits = Wer ist wer
deck-animals = Tiere
deck-shapes = Formen
deck-sums = Rechnen
ordinal = { $number }.
two-terms = { $first } und { $second }
portrait = { $place } Präsident
animal-bear = Bär
animal-bee = Biene
animal-cat = Katze
animal-cow = Kuh
animal-crab = Krabbe
animal-dog = Hund
animal-duck = Ente
animal-elephant = Elefant
animal-fish = Fisch
animal-fox = Fuchs
animal-frog = Frosch
animal-giraffe = Giraffe
animal-lion = Löwe
animal-monkey = Affe
animal-mouse = Maus
animal-owl = Eule
animal-panda = Panda
animal-penguin = Pinguin
animal-pig = Schwein
animal-rabbit = Hase
animal-sheep = Schaf
animal-tiger = Tiger
animal-turtle = Schildkröte
animal-whale = Wal
shape-arrow = Pfeil
shape-circle = Kreis
shape-cloud = Wolke
shape-cross = Kreuz
shape-diamond = Raute
shape-drop = Tropfen
shape-flower = Blume
shape-heart = Herz
shape-hexagon = Sechseck
shape-lightning = Blitz
shape-moon = Mond
shape-oval = Oval
shape-rectangle = Rechteck
shape-ring = Ring
shape-spiral = Spirale
shape-square = Quadrat
shape-star = Stern
shape-triangle = Dreieck
left-out-files =
    { $count ->
        [one] { $count } Datei ({ $kinds }) wird übergangen: Speichere ein Bild als JPEG oder PNG, damit es ausgeteilt wird.
       *[other] { $count } Dateien ({ $kinds }) werden übergangen: Speichere ein Bild als JPEG oder PNG, damit es ausgeteilt wird.
    }
shown-by-name = { $error }. Die Karten zeigen stattdessen den Namen.

## The player's own decks

own-deck-title = Dein Kartensatz
own-deck-name = Name des Kartensatzes
own-pictures = Meine Bilder
own-words = Meine Wörter
list-text = Ein Paar pro Zeile
    .placeholder = Hund = dog
first-pairs =
    { $count ->
        [one] { $count } Paar:
       *[other] { $count } Paare, die so anfangen:
    }
separator = Trennzeichen
separator-tab = Tabulator
separator-arrow = Pfeil
separator-equals = Gleichzeichen
separator-bar = Längsstrich
separator-slash = Schrägstrich
separator-dash = Strich
separator-semicolon = Semikolon
separator-colon = Doppelpunkt
separator-comma = Komma
separator-spaces = Leerzeichen
separator-none = keines
has-heading = Die Liste hat eine Kopfzeile
first-column = Erste Karte
second-column = Zweite Karte
use-deck = Verwenden
remove-deck = Kartensatz löschen
    .on-disk = { $name } wird nicht mehr angeboten. Die Dateien bleiben, wo sie sind.
    .for-good = { $name } wird von diesem Gerät gelöscht. Das lässt sich nicht rückgängig machen.
link-for-class = Ein Link bringt diese Wörter zu einer Klasse. Sie stehen im Link selbst und erreichen keinen Server.
link-with-pictures = Ein Link kann keine Bilder mitnehmen, darum hat dieser Kartensatz keinen.
link-too-long = Diese Liste ist zu lang für einen Link, in den etwa { $count } solche Paare passen.
site = Adresse der Seite
    .placeholder = wo ttt im Web steht
list-of-pairs =
    { $count ->
        [one] { $count } Paar gelesen (Trennzeichen: { $separator }): { $first }.
       *[other] { $count } Paare gelesen (Trennzeichen: { $separator }), zuerst { $first }.
    }
list-of-singles =
    { $count ->
        [one] { $count } Zeile als eine Karte gelesen, die zweimal ins Spiel kommt: { $first }.
       *[other] { $count } Zeilen gelesen, jede als eine Karte, die zweimal ins Spiel kommt, zuerst { $first }.
    }
list-heading = Die Kopfzeile „{ $heading }“ wird übergangen.
list-columns = Die Karten sind die Spalten { $first } und { $second } von { $count }.
list-code-page = Die Datei ist nicht Unicode und wird als { $name } gelesen: sind Buchstaben falsch, speichere sie als UTF-8.
list-first-sheet = Nur das erste Blatt, { $name }, wird gelesen.
anki-without-html = Haben diese Notizen Bilder, exportiere sie aus Anki noch einmal mit HTML.
list-lines =
    { $count ->
        [one] Zeile { $line }: { $fate }.
       *[other] { $count } Zeilen, ab Zeile { $line }: { $fate }.
    }
line-has-no-pair = kein Paar, darum übergangen
line-has-more-cells = mehr Zellen als die anderen, darum übergangen; setze eine Karte mit Trennzeichen in Anführungszeichen
line-has-long-card = eine Karte mit mehr als { $limit } Zeichen, darum übergangen
line-is-comment = ein # am Anfang macht einen Kommentar, darum übergangen
line-is-joined = an die Karte darüber angehängt
line-is-dealt-twice = nur eine Karte, die zweimal ins Spiel kommt
line-repeats = wiederholt eine frühere Karte, darum nie mit ihr im Spiel

## For screen readers

spoken-cell = Feld { $name }, Zeile { $row }, Spalte { $column }: { $states }
spoken-card = Karte { $name }, Zeile { $row }, Spalte { $column }: { $states }
state-empty = leer
state-winning = in der Siegreihe
state-hinted = empfohlen
state-on-its-way = unterwegs
state-face-down = verdeckt
state-matched = gefunden
state-matched-by = gefunden ({ $name })
spoken-seat = { $name }, Punkte: { $score }
spoken-seat-to-move = { $name }, Punkte: { $score }, am Zug
spoken-button = Knopf { $number }
spoken-less = { $name }, jetzt { $value }: weniger
spoken-more = { $name }, jetzt { $value }: mehr
spoken-qr-code = Der Link als QR-Code

## The prompt and the terminal

cell-numbers = Nummern
winning-cells = Siegfelder: { $cells }
ask-for-move = Dein Zug:
offer-review = Tippe prüfen, um die Fehler des Spiels zu sehen.
ask-in-review = Enter für weiter, prüfen (nächster Fehler), abhier (spielen) oder ende:
ask-for-step = Enter für den nächsten Zug, oder zurück, oder ende:
ask-to-agree = Einverstanden? (j/n)
ask-to-play-again = Noch einmal? (j/n)
    .yes = ja
    .no = nein
more-rows =
    { $count ->
        [one] noch { $count } Zeile
       *[other] noch { $count } Zeilen
    }
more-room = Mehr Platz, bitte

## The web page, before the game is on it

page-loading = Wird geladen …
page-bad-address = Dieser Link lässt sich nicht spielen: { $error }.
page-without-options = Ohne den Link spielen
page-no-webgl = Diese Seite braucht WebGL, das in diesem Browser fehlt oder abgeschaltet ist. Schalte seine Grafikbeschleunigung ein oder nimm einen anderen Browser.
page-old-browser = Dieser Browser ist zu alt für die Seite oder hat WebAssembly ausgeschaltet. Sie braucht Safari oder iOS 16, Chrome 97 oder Firefox 114 oder neuer.
page-failed = Das Spiel ist stehen geblieben oder ließ sich nicht laden. Lade die Seite neu, dann ist dein Spiel so, wie du es verlassen hast.

## Errors in options, without a capital or a full stop

option-file = eine DATEI
option-does-not-fit = { $option } passt nicht zu { $mode }, nur zu { $fits }
bad-option = { $option }: { $cause }
vs-with-more-seats = mit --vs darf ein --player dich benennen; für mehr Plätze nimm nur --player
more-than-two-seats = Tic-Tac-Toe hat zwei Plätze: gib --player höchstens zweimal an
too-many-players = Memory hat höchstens { $limit } Spieler
tier-with-computer = mit --tier spielt kein Computer: lass eins von beiden weg
tier-with-other-board = --tier ist immer 3x3: lass --size und --win weg
tier-with-other-players =
    { $count ->
        [one] diese Stufe ist für eine Person: gib --player höchstens einmal an
       *[other] diese Stufe ist für { $count } Personen: gib --player höchstens { $count }-mal an
    }
needs-pointer = Fang mich braucht einen Zeiger, und hier gibt es keinen: spiele es mit --frontend gui oder --frontend tui
replay-needs-file = replay braucht die DATEI eines gespeicherten Spiels
not-one-of = wähle aus { $words }
not-a-whole-number = schreibe eine ganze Zahl
not-a-delay = schreibe eine Zahl von Millisekunden bis { $limit }
unknown-tier = wähle die Stufe c, b, a oder a+
unknown-level = wähle die Stärke easy, medium, hard oder perfect
short-student-id = eine Matrikelnummer braucht mindestens vier Ziffern
long-name = ein Name hat höchstens { $limit } Zeichen

## Errors in files, in the same way

in-file = { $path }: { $error }
in-line = { $path }, Zeile { $line }: { $error }
system-error =
    { $kind ->
        [missing] diese Datei gibt es nicht
        [forbidden] die Berechtigung fehlt
        [full] der Datenträger ist voll
       *[other] { $cause }
    }
file-too-large = die Datei ist größer als die Grenze von { $limit } MB
no-such-folder = diesen Ordner gibt es nicht
not-a-plain-file = das ist keine gewöhnliche Datei
not-a-save = das ist kein gespeichertes Spiel und wird nicht überschrieben: wähle einen anderen Namen
save-of-exercise = das ist eine Stufe der Übung: öffne sie mit ttt resume DATEI
newer-format = Format { $found } stammt von einem neueren ttt, und dieses liest Format { $known }: aktualisiere ttt
damaged = beschädigt oder nicht von ttt geschrieben ({ $cause }): repariere oder verschiebe die Datei
no-such-deck = diesen Ordner oder diese Liste gibt es nicht
one-picture = ein einzelnes Bild ist kein Kartensatz: gib seinen Ordner oder eine Liste an
no-pictures = der Ordner hat keine Bilder als PNG, JPEG, GIF, BMP oder WebP
too-many-files = der Ordner hat samt Unterordnern mehr als { $limit } Dateien: wähle einen kleineren
not-plain-text = das ist keine reine Textdatei: speichere die Liste als Text oder CSV, in UTF-8
empty-list = die Liste ist leer: schreibe in jede Zeile ein Bild oder Wort
deck-removed = ein Kartensatz, der nicht auf diesem Gerät ist
link-damaged = seine Wortliste ist abgeschnitten oder beschädigt: bitte um den ganzen Link
picture-in-typed-list = eine getippte Liste kann das Bild { $path } nicht zeigen: speichere die Liste als Datei daneben
workbook-too-large = die Arbeitsmappe enthält mehr als { $limit } MB: speichere nur ihre Liste, als CSV
workbook-unreadable = diese Arbeitsmappe ist beschädigt oder hat ein Kennwort: speichere sie ohne neu, als .xlsx oder CSV
anki-package = ttt kann kein Anki-Paket lesen: wähle in Anki Datei, Exportieren und dann Notizen als Text
open-quote = ein Anführungszeichen wird nicht geschlossen: schließe oder entferne es
no-such-picture = das Bild { $path } gibt es nicht: sein Pfad muss im Ordner der Liste beginnen
picture-not-picked = das Bild { $path } fehlt: wähle die Liste zusammen mit ihren Bildern
unknown-picture-format = ttt kann { $path } nicht zeigen: speichere es als JPEG oder PNG
too-many-entries = ein Kartensatz hat höchstens { $limit } Paare: lass einige weg
too-few-entries = zu wenige Paare: { $cause }
error-with-remark = { $error }. { $remark }
duplicate = „{ $name }“ steht schon in Zeile { $first }: entferne oder ändere eins davon
picture-missing = das Bild fehlt
picture-broken = das Bild ist beschädigt ({ $cause })
picture-too-large = das Bild liegt über der Grenze von { $limit } Megapixeln
not-utf8 = der Text ist kein UTF-8
cut-short = die Datei bricht ab
format-zero = es gibt kein Format 0
unknown-game = unbekanntes Spiel `{ $word }`
out-of-range = { $field } muss zwischen { $least } und { $most } liegen
deal-does-not-fit = die Verteilung passt nicht zur Liste der Karten
move-out-of-time = die ms von Zug { $number } müssen zwischen { $least } und { $most } liegen
illegal-move = Zug { $number } ist unzulässig: { $cause }
illegal-undone-move = ein zurückgenommener Zug ist unzulässig: { $cause }

## Errors that end the program, in the same way

nothing-to-resume = es gibt kein offenes Spiel: beginne eins oder nenne eine DATEI
cannot-save-here = { $path }: hier lässt sich nicht speichern: { $error }
will-not-overwrite = { $error }; die Datei wird nicht überschrieben
moves-not-saved = die letzten Züge sind nicht gespeichert: { $error }
input-ended = die Eingabe endete vor dem Spiel
computer-cannot-move = die Suche des Computers ist gescheitert, und er kann nicht ziehen
terminal-not-capable = dafür muss das Terminal seinen Cursor bewegen können: spiele mit ttt-cli oder --frontend cli
terminal-closed = das Terminal wurde geschlossen
internal-error = wegen des internen Fehlers oben angehalten
no-display = es gibt keinen Bildschirm für ein Fenster: spiele im Terminal mit ttt --frontend tui
missing-library = ein Fenster braucht die Bibliothek { $library }: installiere sie (unter Debian { $package }) oder spiele im Terminal mit ttt --frontend tui
display-is-silent = der Bildschirm antwortet nicht: prüfe { $variable } oder spiele im Terminal mit ttt --frontend tui
no-opengl = ein Fenster braucht OpenGL: installiere einen Treiber (unter Debian libgl1-mesa-dri) oder spiele im Terminal mit ttt --frontend tui
