### French, translated by a language model. en.ftl explains the messages.

## The language

language-name = Français
language-of-system = Celle de cet appareil
decimal = { $whole },{ $fraction }
list-and = { $others } et { $last }
list-or = { $others } ou { $last }
sentence = { $clause }.

## Players

you = Toi
numbered-player = Joueur { $number }
the-computer = L’ordinateur
numbered-computer = Ordinateur { $number }
computer-at-level = Ordinateur ({ $level })
numbered-computer-at-level = Ordinateur { $number } ({ $level })
player-with-mark = { $mark } : { $name }
level-easy = facile
level-medium = moyen
level-hard = difficile
level-perfect = parfait

## The games

tic-tac-toe = Morpion
gomoku = Gomoku
memory = Mémory
    .tagline = Les paires
    .rules = Retourne deux cartes : si c’est une paire, tu la prends et tu rejoues. Qui a le plus de paires gagne, et en solo tu joues contre la montre.
catch = Attrape-moi
    .title = Attrape-moi si tu peux
    .tagline = Fais vite
in-a-row-tagline =
    { $count ->
        [3] Trois en ligne
        [5] Cinq en ligne
       *[other] { $count } en ligne
    }
in-a-row-rules = Marquez une case vide à tour de rôle. Il faut en aligner { $count } en premier pour gagner, en ligne, en colonne ou en diagonale.
round-classic = Classique
    .rules = Appuie sur le nouveau bouton avant qu’il ne saute. Attrape cinq boutons trois fois chacun, le plus vite possible.
round-levels = Niveaux
    .rules = Attrape le bouton cinq fois pour passer au niveau suivant (il y en a dix), où il est plus petit et plus vif. Une série rapporte plus, et chaque fuite coûte une vie.
round-gentle = Tranquille
    .rules = Attrape dix fois le gros bouton lent. Il n’y a pas de chrono, et rien à perdre.
round-endless = Sans fin
    .rules = Appuie sur le nouveau bouton avant qu’il ne saute. Trois prises en ajoutent un autre, sans fin.

## How a game stands

cell = la case { $number }
draw = Match nul.
board-full = Grille pleine.
tie = { $first } et { $second } sont à égalité.
took-cell = { $name } a pris { $cell }.
in-a-row = { $count } en ligne
draws =
    { $count ->
        [one] { $count } nul
       *[other] { $count } nuls
    }
turned-card = Carte { $number } : { $card }
found-pairs =
    { $count ->
        [one] { $name } a trouvé { $count } paire.
       *[other] { $name } a trouvé { $count } paires.
    }
tie-with-pairs =
    { $count ->
        [one] { $names } sont à égalité avec { $count } paire.
       *[other] { $names } sont à égalité avec { $count } paires.
    }
turns =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
to-move =
    { $who ->
        [you] À toi de jouer
        [computer] À l’ordinateur de jouer
       *[other] { $name }, à toi de jouer
    }
wins =
    { $who ->
        [you] Tu as gagné !
        [computer] L’ordinateur gagne.
       *[other] { $name } gagne.
    }
reset = Remettre à zéro
reset-warning = Les deux joueurs repartiront de 0. Impossible de revenir en arrière.
series-stays = Ce fichier a un autre score. Celui de cet appareil est conservé.
leads =
    { $who ->
        [you] Tu mènes { $wins } à { $losses }.
        [computer] L’ordinateur mène { $wins } à { $losses }.
       *[other] { $name } mène { $wins } à { $losses }.
    }
series-level = Égalité, { $wins } partout.
starts-next =
    { $who ->
        [you] Tu commences la suivante.
        [computer] L’ordinateur commence la suivante.
       *[other] { $name } commence la suivante.
    }
pair-taken =
    { $who ->
        [you] Une paire pour toi : { $pair }.
        [computer] Une paire pour l’ordinateur : { $pair }.
       *[other] Une paire pour { $name } : { $pair }.
    }
pair-found = C’est une paire : { $pair }.
mismatch = Pas une paire
find-the-pairs = Trouve les paires
turn-the-cards = Retourne les cartes
all-cards-up = Toutes les cartes sont retournées.
all-pairs = Tout trouvé en { $time } !
pairs-in-turns =
    { $turns ->
        [one] { $pairs } paire en { $turns } tour.
       *[other] { $pairs } paires en { $turns } tours.
    }
no-best-after-break = Le chrono s’est arrêté en ton absence, ce temps ne compte donc pas.
no-best-with-help = Tu as eu un indice ou déjà vu les cartes, ce temps ne compte donc pas.
catch-it = Attrape-le !
catch-to-start = Attrape-le pour commencer
well-done = Tu les as tous attrapés !
level-to-go = Niveau { $level } : encore { $left }
reached = Tu as atteint le niveau { $level } sur { $levels }.
all-levels = Tu as fini tous les niveaux !
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
score = Score { $count }
streak = Série { $count }
longest-streak = Ta plus longue série : { $count }.
lives = Vies { $count }
catch-button = Attrape le bouton { $number } : encore { $left }
all-caught = Tous attrapés en { $seconds } s !
caught = Prises { $count }
caught-of = Prises { $count } sur { $target }
misses =
    { $count ->
        [one] { $count } raté
       *[other] { $count } ratés
    }
time = Temps { $time }
best = Record { $result }
move-of = Coup { $step } sur { $moves }

## Hints and the analysis

hint-for-mark = Indice : { $advice }
better-move = Mieux : { $advice }
advice-wins =
    { $line ->
        [row] { $cell } complète ta ligne et gagne.
        [column] { $cell } complète ta colonne et gagne.
       *[diagonal] { $cell } complète ta diagonale et gagne.
    }
advice-blocks =
    { $line ->
        [row] { $cell } bloque la ligne de { $opponent }.
        [column] { $cell } bloque la colonne de { $opponent }.
       *[diagonal] { $cell } bloque la diagonale de { $opponent }.
    }
advice-threatens =
    { $line ->
        [row] { $cell } menace une ligne, donc { $opponent } doit bloquer.
        [column] { $cell } menace une colonne, donc { $opponent } doit bloquer.
       *[diagonal] { $cell } menace une diagonale, donc { $opponent } doit bloquer.
    }
advice-forks = { $cell } crée deux menaces à la fois.
advice-stops-fork = { $cell } empêche { $opponent } de créer deux menaces à la fois.
advice-forces-win = { $cell } mène à la victoire, quoi que fasse { $opponent }.
advice-fills-in = { $cell } en vaut une autre, car plus personne ne peut gagner.
advice-builds = { $cell } est sur des lignes encore ouvertes.
advice-wins-in =
    { $count ->
        [one] { $cell } force la victoire en { $count } coup.
       *[other] { $cell } force la victoire en { $count } coups.
    }
advice-blocks-four = { $cell } bloque le quatre de { $opponent }.
advice-stops-open-three = { $cell } arrête le trois ouvert de { $opponent }.
advice-open-four = { $cell } fait un quatre ouvert, que { $opponent } ne peut pas arrêter.
advice-four = { $cell } fait un quatre, donc { $opponent } doit bloquer.
advice-open-three = { $cell } fait un trois ouvert.
advice-keeps-draw = { $cell } garde le match nul.
advice-not-refuted = { $cell } ne laisse à { $opponent } aucune victoire forcée connue.
hint-seen-card = Indice : la carte { $number } et sa jumelle ont déjà été vues.
hint-new-card = Indice : la carte { $number } n’a pas encore été vue.
prospect-win = Gagne
    .letter = G
prospect-draw = Nul
    .letter = N
prospect-loss = Perd
    .letter = P
nothing-proved = Ni victoire ni défaite n’est encore prouvée ici.
reviewing = Recherche des erreurs…
no-mistake = Aucune erreur trouvée.
next-mistake = Autre erreur
mistake-loses = Le coup { $number } laisse gagner { $opponent }.
mistake-misses-win = Au coup { $number }, { $mark } pouvait gagner.
listed-move = Coup { $number }, { $cell }
    .misses-win = Coup { $number }, { $cell }, manque la victoire
    .loses = Coup { $number }, { $cell }, perd
search-failed = La recherche de l’ordinateur a échoué à cause d’un défaut de ttt : annule le coup ou commence une autre partie.

## Notices

typed-number = Numéro { $digits } : appuie sur Entrée pour le jouer.
typed-cell = { $cell } : appuie sur Entrée pour la jouer.
typed-column = Colonne { $letter } : tape la ligne.
typed-column-or-command = Colonne { $letter } : tape la ligne, ou Entrée pour { $command }.
adjusted = Ajusté : { $numbers }.
new-best-time = C’est ton meilleur temps.
new-best-score = C’est ton meilleur score.
kept-game = Partie en cours { $number } sur { $kept }.
reading-deck = Lecture de { $name }…
option-misspelt = Le lien contient { $option }, qui n’est pas une option : s’agit-il de { $meant } ?
tap-to-play = Touche maintenant l’endroit où tu veux jouer.
deck-gone = Les présidents remplacent le paquet, qui pose problème. { $error }.
storage-unreadable = Un fichier n’est pas utilisé. { $error }.
scores-not-kept = { $error }. D’ici là, aucun nouveau score n’est gardé
storage-failed = Impossible d’enregistrer, mais tu peux continuer : { $error }.
storage-refused = Le stockage de ce navigateur est plein ou désactivé. Tu peux continuer, mais rien de nouveau ne sera gardé.
saved = Enregistrée dans { $path }.
saved-beside = Un autre ttt enregistre dans ce fichier, cette partie va donc dans { $path }.
save-failed = Impossible d’enregistrer : { $error }.
old-save-moved = Le fichier contenait une autre partie, qui est maintenant dans { $path }.
last-game-moved = La partie précédente est maintenant dans { $path }.

## Refusals, which have no full stop

off-board = Ce numéro est hors du plateau : choisis de 0 à { $last }
not-a-number = Ce n’est pas un numéro. Tapes-en un de 0 à { $last }, ou aide
no-such-coordinates = Cette case est hors du plateau : choisis de a1 à { $last }
number-taken = La case { $number } est déjà prise par { $mark }
coordinates-taken = { $cell } est déjà prise par { $mark }
computers-turn = C’est à l’ordinateur de jouer
list-too-long = Une liste fait au plus { $limit } Mo
game-over = La partie est finie
nothing-to-undo = Rien à annuler
nothing-to-redo = Rien à rétablir
too-many-to-analyse = Il y a trop de cases libres pour analyser
no-other-mistake = Aucune autre erreur trouvée
start-of-replay = C’est le début
end-of-replay = C’était le dernier coup
not-in-exercise = L’exercice n’a pas cette commande
not-available = Cette commande n’est pas disponible ici

## What the rules forbid, without a capital or a full stop

already-over = la partie est déjà finie
no-moves = au palier C, les coups ne font rien
card-face-up = cette carte est déjà retournée
mismatch-showing = les deux cartes précédentes sont encore visibles
size-unreadable = écris la taille sous la forme COLONNESxLIGNES, comme 4x3
size-empty = un plateau a au moins une colonne et une ligne
size-too-large = aucun plateau n’a de côté plus long que { $limit }
board-too-large = { $size } est trop grand : le morpion va jusqu’à { $limit }x{ $limit }
win-does-not-fit = on ne peut pas en aligner { $win } sur un plateau de { $size } : choisis de 1 à { $limit }
odd-columns = le Mémory demande un nombre pair de colonnes, et { $size } en a { $columns }
too-many-cards = { $size } est trop grand : le Mémory va jusqu’à { $limit } cartes
deck-too-small = un plateau de { $size } demande { $needed } paires et le paquet en a { $deck } : choisis un plateau de { $limit } cartes au plus, ou un paquet plus grand
not-pairs = les cartes ne remplissent pas de paires un plateau de { $size }

## Commands

command-new = Nouvelle partie
    .does = commencer une autre partie
    .word = nouvelle
command-restart = Recommencer
    .does = refaire cette partie, avec la même donne
    .word = recommencer
command-undo = Annuler
    .does = reculer d’un coup
    .word = annuler
command-redo = Rétablir
    .does = avancer d’un coup
    .word = rétablir
command-hint = Indice
    .does = montrer un bon coup, et pourquoi
    .word = indice
command-analyse = Analyser
    .does = voir si chaque case libre gagne, fait nul ou perd
    .word = analyser
command-setup = Réglages
    .does = choisir le jeu et les joueurs
    .word = réglages
command-resume = Reprendre
    .does = reprendre une partie en cours, la dernière d’abord
    .word = reprendre
command-next-game = Jeu
    .does = passer au jeu suivant
    .word = jeu
command-theme = Thème
    .does = changer de thème
    .word = thème
command-help = Aide
    .does = montrer cette liste
    .word = aide
command-quit = Quitter
    .does = quitter
    .word = quitter
command-review = Bilan
    .does = voir les erreurs de la partie, une à une
    .word = bilan
command-play-on = Jouer d’ici
    .does = rejouer d’ici, sans l’erreur
    .word = retenter
command-go-to-move = Aller au coup { $number }
command-replay = Revoir
    .does = revoir cette partie coup par coup
command-menu = Menu
    .does = ouvrir le menu : parties, ouvrir, enregistrer
command-sound = Son
    .does = activer ou couper le son
command-room = Salon
    .does = voir le lien et les joueurs du salon
command-agree = Oui
    .does = accepter
command-decline = Non
    .does = refuser
command-leave = Quitter le salon
command-join = Rejoindre un salon
command-seat = Joueur
command-recent = Parties récentes
command-new-series = Remettre le score à zéro
command-open = Ouvrir
command-save = Enregistrer sous
command-animation = Animation
command-language = Langue
command-about = À propos
asks-more = { $label }...
play-again = Rejouer
other-rounds = Autres manches
back = Reculer
forward = Avancer

## The list of keys

help-title = Comment jouer
key-enter = Entrée
key-escape = Échap
keys-cursor = flèches, h j k l
    .does = déplacer le curseur
keys-play = Entrée, Espace
    .does = jouer sur le curseur
keys-digits = 0 à 9
    .does = jouer par numéro ; au-delà de dix, finis par Entrée
keys-number = un numéro
    .does = jouer cette case ou cette carte
keys-typed-coordinates = h8, Entrée
    .does = jouer par lettre de colonne et numéro de ligne
keys-coordinates = h8
    .does = jouer dans cette colonne et cette ligne
keys-pointer = pointeur
    .does = appuyer sur un bouton avant qu’il ne saute
keys-step = gauche, droite
    .does = parcourir la partie
keys-next-move = Entrée
    .does = montrer le coup suivant
keys-control = Tab, flèches
    .does = aller à un réglage, ou le changer
keys-press = Entrée, Espace
    .does = appuyer sur un bouton
keys-cancel = Échap
    .does = annuler
form-arrows = Flèches
    .does = Choisir
form-tab = Tab
    .does = Suivant
form-enter = Entrée
    .does = Valider

## The chooser and the other forms

chooser-title = Choisis un jeu
seat-title = Qui est { $name } ?
against = Contre
against-clock = La montre
someone-here = Une personne
friends-device = Un autre appareil
strength = Niveau
first-move = Premier coup
take-turns = En alternance
round = Manche
cards = Cartes
deck = Paquet
players = Joueurs
name = Nom
person = Humain
more-options = Plus d’options
fewer-options = Moins d’options
columns = Colonnes
rows = Lignes
win-length = À aligner
peek = Cartes visibles
dodge = Délai du bouton
seconds = s
player-name = Nom du joueur { $number }
player-kind = Qui est le joueur { $number }
move-player-up = Monter le joueur { $number }
    .label = Haut
move-player-down = Descendre le joueur { $number }
    .label = Bas
remove-player = Retirer le joueur { $number }
    .label = Retirer
deck-path = Dossier ou liste du paquet
    .label = Chemin du paquet
    .placeholder = dossier ou liste
add-player = Ajouter un joueur
your-pictures = Tes images...
your-list = Ta liste...
edit-deck = Modifier ou partager...
type-list = Écrire ou coller...
play = Jouer
done = Terminé
close = Fermer
theme-light = Clair
theme-dark = Sombre
theme-contrast = Contraste
open-game-title = Ouvrir une partie
save-game-title = Enregistrer cette partie
deck-folder-title = Choisis un dossier d’images
deck-list-title = Choisis une liste
file-name = Nom du fichier
    .placeholder = nom ou chemin
parent-folder = Dossier parent
use-folder = Prendre ce dossier
save-file = Enregistrer
in-folder = Dans le dossier { $folder }
folder-has-pictures =
    { $count ->
        [one] Le dossier { $folder } contient { $count } image.
       *[other] Le dossier { $folder } contient { $count } images.
    }
more-entries = D’autres ne sont pas affichés : tape le chemin.
folder-named = Dossier { $name }
file-named = Fichier { $name }
unfinished = En cours
finished = Terminées
no-recent-games = Les parties que tu joues apparaîtront ici.
game-with-players = { $game } : { $names }
after-moves =
    { $count ->
        [one] { $status } ({ $count } coup)
       *[other] { $status } ({ $count } coups)
    }
resume-named = Reprendre { $game }
replay-named = Revoir { $game }
about-program = ttt { $version } propose le morpion, le gomoku, le Mémory et Attrape-moi si tu peux.
about-licence = C’est un logiciel libre, sous licence MIT. La police de la fenêtre est Inter, sous licence SIL Open Font.

## Rooms, in which several devices play one game

room-will-open-here = Jouer ouvre cet ordinateur aux autres appareils de son réseau. Il faut le lien pour entrer.
room-will-open = Jouer ouvre un salon, avec un lien à partager.
room-will-stay = Jouer garde tout le monde dans ce salon.
room-in-chooser = Tu es dans un salon. Un autre jeu peut t’en faire sortir.
room-opening = Ouverture du salon...
room-open-the-link = L’autre personne ouvre ce lien dans un navigateur, ou le donne à ttt join.
    .too = Le lien marche aussi, dans un navigateur ou avec ttt join.
room-no-page = L’autre personne donne ce lien à ttt join. Un navigateur ne suffit pas, car ce ttt n’a pas sa page web.
room-loopback = Seul cet ordinateur peut l’ouvrir. Pour d’autres appareils, rejoins un réseau et lance ttt avec --lan.
copy-link = Copier le lien
room-copied = Le lien est copié.
room-your-name = Ton nom
room-you-are = Tu es { $name }.
free-seat = Libérer la place
room-player-away = { $name } (hors ligne)
room-player-missing = { $name } (pas là)
room-paused = Une place est libre
room-stopped = La partie s’arrête
room-waiting-for =
    { $count ->
        [one] Il manque encore une personne.
       *[other] Il manque encore { $count } personnes.
    }
room-left =
    { $count ->
        [one] { $names } n’est pas dans le salon. Le lien mène à la place libre.
       *[other] { $names } ne sont pas dans le salon. Le lien mène à une place libre.
    }
room-away =
    { $count ->
        [one] { $names } est hors ligne.
       *[other] { $names } sont hors ligne.
    }
room-disconnected = Le salon ne répond pas. Nouvel essai...
room-asks-undo = { $name } demande à annuler un coup.
    .two = { $name } demande à annuler deux coups : son dernier, et le tien qui a suivi.
room-asks-new = { $name } demande une nouvelle partie.
room-wants-to-play-again = { $name } veut rejouer.
room-waiting-for-answer = En attente d’une réponse.
room-declined = { $name } a dit non.
room-never-mind = Finalement non
room-code = Code { $code }
room-type-the-code = L’autre personne va sur { $address }, choisit Rejoindre un salon et tape le code.
join = Rejoindre
join-instead = Rejoindre un autre salon
join-how = Tape le code affiché sur l’autre écran.
join-code = Code ou lien
    .placeholder = p. ex. 123 456
join-server = Adresse
    .placeholder = p. ex. 192.168.1.5:8080
join-looking = Recherche du salon...
room-has-your-seat = Tu as une place dans un salon. { $game }.
    .prompt = Tu as une place dans un salon. Pour y retourner, lance ttt resume.
back-to-room = Y retourner
back-to-room-of = Retourner à { $game }
another-player = Prendre une autre place
back-or-another = Oui t’y ramène, et Non te donne une autre place.
    .only = Oui t’y ramène.
room-not-new = Te revoilà dans ton salon. Pour en ouvrir un autre, quitte d’abord celui-ci.
room-game-kept = La partie est dans le menu, sous Parties récentes.
room-leave-warning = Si tu pars, le salon ferme et la partie s’arrête pour tout le monde.
room-left-for-here = Tu as quitté le salon. La partie continue ici.
room-play-here = Jouer ici
room-elsewhere = Dans une autre fenêtre
room-sending = En route...
    .move = Ton coup est en route...
room-forgotten = Le serveur a redémarré. On attend le retour de l’hôte...
room-awaits = Le salon a rouvert. On attend { $names }.
room-went-back = Les derniers coups ont été perdus au redémarrage du serveur.
room-move-lost = Ton dernier coup était encore en route.
room-stale = La partie avait avancé, cela n’a donc pas compté
join-own-room = C’est le code de ton propre salon : c’est l’autre personne qui le tape
room-on-its-way = Attends la réponse du salon
room-not-your-turn = Ce n’est pas ton tour
room-seat-is-free = Attends que tout le monde soit là
room-too-many-moves = Un salon ne tient pas plus de coups : commence une autre partie
room-too-many-pictures = Le serveur n’a pas de place pour certaines images, les autres voient leur nom
room-needs-two = un salon sert à jouer à deux ou plus au morpion, au gomoku ou au Mémory, sans --tier
room-without-computer = un salon est pour des personnes : retire l’ordinateur
room-too-small = un salon tient { $players } joueurs et { $cards } cartes : n’en choisis pas plus
room-closed = l’hôte est parti, le salon est fermé
room-expired = le salon a fermé après un long moment sans jeu
no-such-room = ce salon n’existe pas : vérifie le lien ou demandes-en un autre
no-such-code = aucun salon n’a ce code : vérifie-le ou demandes-en un autre
room-too-many-guesses = trop de codes faux ont été essayés : attends une minute ou utilise le lien
room-reopening = le salon attend le retour de ses joueurs : réessaie dans un instant
room-name-mistyped = le code ou le nom du salon est incomplet ou mal tapé : tape-le en entier ou copie tout le lien
no-link = ce n’est ni un lien ni un code : donne ce que voit l’hôte, par exemple 192.168.1.5:8080 123456
room-needs-server = un code va avec l’adresse que voit l’hôte, par exemple 192.168.1.5:8080
game-is-in-room = cette partie se joue dans un salon : retournes-y avec ttt resume ou par Rejoindre un salon
room-full = toutes les places sont prises : demande à l’hôte d’en libérer une ou d’ouvrir un autre salon
room-freed = l’hôte a donné ta place : demande-lui d’en libérer une ou d’ouvrir un autre salon
room-replaced = ta place sert maintenant dans une autre fenêtre : continue là-bas
room-busy = ce serveur n’ouvre plus de salons : réessaie plus tard ou prends-en un autre
room-other-protocol = le serveur a une autre version de ttt : mets à jour la plus ancienne ou recharge la page
room-malformed = cet appareil et le serveur ne se sont pas compris : ouvre un autre salon
room-unreachable = le salon ne répond pas : vérifie le lien, le réseau, et que l’hôte est toujours là
    .because = le salon ne répond pas ({ $cause }) : vérifie le lien, le réseau, et que l’hôte est toujours là
cannot-listen = impossible d’écouter sur { $address } ({ $cause }) : choisis une autre adresse avec --listen

## Decks

deck-of =
    { $count ->
        [one] { $count } paire
       *[other] { $count } paires
    }
deck-presidents = Présidents
deck-portraits = Qui est qui
deck-animals = Animaux
deck-shapes = Formes
deck-sums = Additions
ordinal =
    { NUMBER($number, type: "ordinal") ->
        [one] { $number }er
       *[other] { $number }e
    }
two-terms = { $first } et { $second }
portrait = { $place } président
animal-bear = ours
animal-bee = abeille
animal-cat = chat
animal-cow = vache
animal-crab = crabe
animal-dog = chien
animal-duck = canard
animal-elephant = éléphant
animal-fish = poisson
animal-fox = renard
animal-frog = grenouille
animal-giraffe = girafe
animal-lion = lion
animal-monkey = singe
animal-mouse = souris
animal-owl = hibou
animal-panda = panda
animal-penguin = manchot
animal-pig = cochon
animal-rabbit = lapin
animal-sheep = mouton
animal-tiger = tigre
animal-turtle = tortue
animal-whale = baleine
shape-arrow = flèche
shape-circle = cercle
shape-cloud = nuage
shape-cross = croix
shape-diamond = losange
shape-drop = goutte
shape-flower = fleur
shape-heart = cœur
shape-hexagon = hexagone
shape-lightning = éclair
shape-moon = lune
shape-oval = ovale
shape-rectangle = rectangle
shape-ring = anneau
shape-spiral = spirale
shape-square = carré
shape-star = étoile
shape-triangle = triangle
left-out-files =
    { $count ->
        [one] { $count } fichier ({ $kinds }) est ignoré : pour jouer avec une image, enregistre-la en JPEG ou en PNG.
       *[other] { $count } fichiers ({ $kinds }) sont ignorés : pour jouer avec une image, enregistre-la en JPEG ou en PNG.
    }
shown-by-name = { $error }. Ses cartes montrent son nom à la place.

## The player's own decks

own-deck-title = Ton paquet
own-deck-name = Nom du paquet
own-pictures = Mes images
own-words = Mes mots
list-text = Une paire par ligne
    .placeholder = chien = dog
first-pairs =
    { $count ->
        [one] { $count } paire :
       *[other] { $count } paires, qui commencent ainsi :
    }
separator = Séparateur
separator-tab = tabulation
separator-arrow = flèche
separator-equals = signe égal
separator-bar = barre verticale
separator-slash = barre oblique
separator-dash = tiret
separator-semicolon = point-virgule
separator-colon = deux-points
separator-comma = virgule
separator-spaces = espaces
separator-none = aucun
has-heading = La liste a un en-tête
first-column = Première carte
second-column = Seconde carte
use-deck = Utiliser
remove-deck = Retirer ce paquet
    .on-disk = { $name } ne sera plus proposé. Ses fichiers restent où ils sont.
    .for-good = { $name } sera effacé de cet appareil. C’est définitif.
link-for-class = Un lien apporte ces mots à une classe. Ils voyagent dans le lien même, et n’arrivent sur aucun serveur.
link-with-pictures = Un lien ne peut pas porter d’images, donc ce paquet n’en a pas.
link-too-long = Cette liste est trop longue pour un lien, qui contient environ { $count } paires de ce genre.
site = Adresse de la page
    .placeholder = où est ttt sur le web
list-of-pairs =
    { $count ->
        [one] { $count } paire lue (séparateur : { $separator }) : { $first }.
       *[other] { $count } paires lues (séparateur : { $separator }), d’abord { $first }.
    }
list-of-singles =
    { $count ->
        [one] { $count } ligne lue comme une carte donnée deux fois : { $first }.
       *[other] { $count } lignes lues, chacune comme une carte donnée deux fois, d’abord { $first }.
    }
list-heading = L’en-tête « { $heading } » est ignoré.
list-columns = Les cartes sont les colonnes { $first } et { $second } sur { $count }.
list-code-page = Le fichier n’est pas en Unicode et est lu comme { $name } : si des lettres sont fausses, enregistre-le en UTF-8.
list-first-sheet = Seule la première feuille, { $name }, est lue.
anki-without-html = Si ces notes ont des images, exporte-les à nouveau d’Anki avec le HTML.
list-lines =
    { $count ->
        [one] Ligne { $line } : { $fate }.
       *[other] { $count } lignes, dès la ligne { $line } : { $fate }.
    }
line-has-no-pair = pas de paire, donc rien n’est donné
line-has-more-cells = plus de cellules que les autres, donc rien n’est donné ; mets entre guillemets la carte qui contient le séparateur
line-has-long-card = une carte de plus de { $limit } caractères, donc rien n’est donné
line-is-comment = un # au début marque un commentaire, donc rien n’est donné
line-is-joined = le texte est ajouté à la carte du dessus
line-is-dealt-twice = une seule carte, qui est donnée deux fois
line-repeats = une carte déjà vue, et les deux ne sortent jamais ensemble

## For screen readers

spoken-cell = Case { $name }, ligne { $row }, colonne { $column } : { $states }
spoken-card = Carte { $name }, ligne { $row }, colonne { $column } : { $states }
state-empty = vide
state-winning = gagnante
state-hinted = conseillée
state-on-its-way = en route
state-face-down = face cachée
state-matched = trouvée
state-matched-by = trouvée ({ $name })
spoken-seat = { $name }, score { $score }
spoken-seat-to-move = { $name }, score { $score }, c’est son tour
spoken-button = Bouton { $number }
spoken-less = { $name }, valeur { $value } : moins
spoken-more = { $name }, valeur { $value } : plus
spoken-qr-code = Le lien en code QR

## The prompt and the terminal

cell-numbers = Numéros
winning-cells = Cases gagnantes : { $cells }
ask-for-move = Tape ton coup :
offer-review = Tape bilan pour voir les erreurs de la partie.
ask-in-review = Entrée pour avancer, bilan (autre erreur), retenter (jouer d’ici) ou quitter :
ask-for-step = Entrée pour le coup suivant, ou annuler, ou quitter :
ask-to-agree = Tu acceptes ? (o/n)
ask-to-play-again = Rejouer ? (o/n)
    .yes = oui
    .no = non
more-rows =
    { $count ->
        [one] encore { $count } ligne
       *[other] encore { $count } lignes
    }
more-room = Agrandis la fenêtre

## The web page, before the game is on it

page-loading = Chargement…
page-bad-address = Ce lien ne peut pas être joué : { $error }.
page-without-options = Jouer sans le lien
page-no-webgl = Cette page a besoin de WebGL, absent ou désactivé dans ce navigateur. Active son accélération graphique, ou essaie un autre navigateur.
page-old-browser = Ce navigateur est trop ancien pour la page, ou WebAssembly y est désactivé. Il faut Safari ou iOS 16, Chrome 97 ou Firefox 114, ou plus récent.
page-failed = Le jeu s’est arrêté, ou n’a pas pu être chargé. Recharge la page, et ta partie sera comme tu l’as laissée.

## Errors in options, without a capital or a full stop

option-file = un FICHIER
option-does-not-fit = { $option } ne va pas avec { $mode } : c’est pour { $fits }
bad-option = { $option } : { $cause }
vs-with-more-seats = avec --vs, un seul --player peut te nommer ; pour plus de places, n’utilise que --player
more-than-two-seats = le morpion a deux places : donne --player deux fois au plus
too-many-players = le Mémory a { $limit } joueurs au plus
tier-with-computer = avec --tier, l’ordinateur ne joue pas : enlève l’un des deux
tier-with-other-board = --tier est toujours en 3x3 : enlève --size et --win
tier-with-other-players =
    { $count ->
        [one] ce palier se joue seul : donne --player une fois au plus
       *[other] ce palier se joue à { $count } : donne --player { $count } fois au plus
    }
needs-pointer = Attrape-moi demande un pointeur, et il n’y en a pas ici : joue avec --frontend gui ou --frontend tui
replay-needs-file = replay demande le FICHIER d’une partie enregistrée
not-one-of = choisis parmi { $words }
not-a-whole-number = écris un nombre entier
not-a-delay = écris un nombre de millisecondes jusqu’à { $limit }
unknown-tier = choisis le palier c, b, a ou a+
unknown-level = choisis le niveau easy, medium, hard ou perfect
short-student-id = un numéro d’étudiant a au moins quatre chiffres
long-name = un nom a { $limit } caractères au plus

## Errors in files, in the same way

in-file = { $path } : { $error }
in-line = { $path }, ligne { $line } : { $error }
system-error =
    { $kind ->
        [missing] ce fichier n’existe pas
        [forbidden] l’accès est refusé
        [full] le disque est plein
       *[other] { $cause }
    }
file-too-large = le fichier dépasse la limite de { $limit } Mo
no-such-folder = ce dossier n’existe pas
not-a-plain-file = ce n’est pas un fichier ordinaire
not-a-save = ce n’est pas une partie enregistrée, et il ne sera pas écrasé : choisis un autre nom
save-of-exercise = c’est un palier de l’exercice : ouvre-le avec ttt resume FICHIER
newer-format = le format { $found } vient d’un ttt plus récent, et celui-ci lit le format { $known } : mets ttt à jour
damaged = abîmé, ou pas écrit par ttt ({ $cause }) : répare-le ou déplace-le
no-such-deck = ce dossier ou cette liste n’existe pas
one-picture = une seule image ne fait pas un paquet : donne son dossier, ou une liste
no-pictures = le dossier n’a aucune image PNG, JPEG, GIF, BMP ou WebP
too-many-files = le dossier et ses sous-dossiers ont plus de { $limit } fichiers : choisis-en un plus petit
not-plain-text = ce n’est pas un fichier de texte brut : enregistre la liste en texte ou en CSV, en UTF-8
empty-list = la liste est vide : écris une image ou un mot par ligne
deck-removed = un paquet qui n’est pas sur cet appareil
link-damaged = sa liste de mots est coupée ou abîmée : demande le lien entier
picture-in-typed-list = une liste écrite ici ne peut pas montrer l’image { $path } : enregistre la liste dans un fichier à côté
workbook-too-large = le classeur contient plus de { $limit } Mo : n’enregistre que sa liste, en CSV
workbook-unreadable = ce classeur est abîmé ou a un mot de passe : enregistre-le sans, en .xlsx ou en CSV
anki-package = ttt ne lit pas les paquets d’Anki : dans Anki, choisis Fichier, Exporter, puis Notes en texte
open-quote = un guillemet n’est pas refermé : ferme-le ou enlève-le
no-such-picture = l’image { $path } n’existe pas : son chemin doit partir du dossier de la liste
picture-not-picked = l’image { $path } manque : choisis la liste et ses images ensemble
unknown-picture-format = ttt ne peut pas afficher { $path } : enregistre-la en JPEG ou en PNG
too-many-entries = un paquet a { $limit } paires au plus : enlèves-en
too-few-entries = pas assez de paires : { $cause }
error-with-remark = { $error }. { $remark }
duplicate = « { $name } » répète la ligne { $first } : enlève ou change l’une des deux
picture-missing = l’image manque
picture-broken = l’image est abîmée ({ $cause })
picture-too-large = l’image dépasse la limite de { $limit } mégapixels
not-utf8 = le texte n’est pas en UTF-8
cut-short = le fichier est tronqué
format-zero = il n’y a pas de format 0
unknown-game = jeu inconnu `{ $word }`
out-of-range = { $field } doit aller de { $least } à { $most }
deal-does-not-fit = la donne ne correspond pas à la liste des cartes
move-out-of-time = les ms du coup { $number } doivent aller de { $least } à { $most }
illegal-move = le coup { $number } est interdit : { $cause }
illegal-undone-move = un coup annulé est interdit : { $cause }

## Errors that end the program, in the same way

nothing-to-resume = il n’y a pas de partie en cours : commences-en une, ou donne un FICHIER
cannot-save-here = { $path } : impossible d’enregistrer ici : { $error }
will-not-overwrite = { $error } ; il ne sera pas écrasé
moves-not-saved = les derniers coups ne sont pas enregistrés : { $error }
input-ended = l’entrée s’est terminée avant la partie
computer-cannot-move = la recherche de l’ordinateur a échoué, et il ne peut pas jouer
terminal-not-capable = il faut un terminal qui sait déplacer son curseur : joue avec ttt-cli ou --frontend cli
terminal-closed = le terminal a été fermé
internal-error = arrêté par l’erreur interne ci-dessus
no-display = il n’y a pas d’écran où ouvrir une fenêtre : joue dans le terminal avec ttt --frontend tui
missing-library = une fenêtre demande la bibliothèque { $library } : installe-la (sous Debian, { $package }), ou joue dans le terminal avec ttt --frontend tui
display-is-silent = l’écran ne répond pas : vérifie { $variable }, ou joue dans le terminal avec ttt --frontend tui
no-opengl = une fenêtre demande OpenGL : installe un pilote (sous Debian, libgl1-mesa-dri), ou joue dans le terminal avec ttt --frontend tui
