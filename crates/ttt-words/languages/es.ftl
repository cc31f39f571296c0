### Spanish, translated by a language model. en.ftl explains the messages.

## The language

language-name = Español
language-of-system = El de este dispositivo
decimal = { $whole },{ $fraction }
list-and = { $others } y { $last }
list-or = { $others } o { $last }
sentence = { $clause }.

## Players

you = Tú
numbered-player = Jugador { $number }
the-computer = La máquina
numbered-computer = Máquina { $number }
computer-at-level = Máquina ({ $level })
numbered-computer-at-level = Máquina { $number } ({ $level })
player-with-mark = { $mark }: { $name }
level-easy = fácil
level-medium = medio
level-hard = difícil
level-perfect = perfecto

## The games

tic-tac-toe = Tres en raya
gomoku = Gomoku
memory = Memoria
    .tagline = Busca parejas
    .rules = Da la vuelta a dos cartas: si son pareja, te las llevas y vuelves a jugar. Gana quien tenga más parejas, y a solas juegas contra el reloj.
catch = Atrápame
    .title = Atrápame si puedes
    .tagline = Date prisa
in-a-row-tagline =
    { $count ->
        [3] Tres en línea
        [5] Cinco en línea
       *[other] { $count } en línea
    }
in-a-row-rules = Por turnos, cada cual marca una casilla vacía. Gana quien primero tenga { $count } en línea, en horizontal, vertical o diagonal.
round-classic = Clásico
    .rules = Pulsa el botón más nuevo antes de que salte. Atrapa cinco botones tres veces cada uno, lo más rápido que puedas.
round-levels = Niveles
    .rules = Atrapa el botón cinco veces para pasar al siguiente nivel (hay diez), donde será más pequeño y rápido. Una racha da más puntos, y cada huida cuesta una vida.
round-gentle = Tranquilo
    .rules = Atrapa diez veces el botón grande y lento. No hay reloj ni nada que perder.
round-endless = Sin fin
    .rules = Pulsa el botón más nuevo antes de que salte. Cada tres capturas aparece otro, sin fin.

## How a game stands

cell = la casilla { $number }
draw = Empate.
board-full = Tablero lleno.
tie = { $first } y { $second } empatan.
took-cell = { $name } marcó { $cell }.
in-a-row = { $count } en línea
draws =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
turned-card = Carta { $number }: { $card }
found-pairs =
    { $count ->
        [one] { $name } encontró { $count } pareja.
       *[other] { $name } encontró { $count } parejas.
    }
tie-with-pairs =
    { $count ->
        [one] { $names } empatan a { $count } pareja.
       *[other] { $names } empatan a { $count } parejas.
    }
turns =
    { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }
to-move =
    { $who ->
        [you] Te toca
        [computer] Turno de la máquina
       *[other] Turno de { $name }
    }
wins =
    { $who ->
        [you] ¡Has ganado!
        [computer] Gana la máquina.
       *[other] Gana { $name }.
    }
reset = Poner a cero
reset-warning = Los dos volverán a empezar desde 0. No se puede deshacer.
series-stays = Este archivo tiene otro marcador. Se mantiene el de este dispositivo.
leads =
    { $who ->
        [you] Vas ganando { $wins } a { $losses }.
        [computer] La máquina va ganando { $wins } a { $losses }.
       *[other] { $name } va ganando { $wins } a { $losses }.
    }
series-level = Empate a { $wins }.
starts-next =
    { $who ->
        [you] Tú empiezas la siguiente.
        [computer] La máquina empieza la siguiente.
       *[other] { $name } empieza la siguiente.
    }
pair-taken =
    { $who ->
        [you] Pareja para ti: { $pair }.
        [computer] Pareja para la máquina: { $pair }.
       *[other] Pareja para { $name }: { $pair }.
    }
pair-found = Son pareja: { $pair }.
mismatch = No son pareja
find-the-pairs = Busca las parejas
turn-the-cards = Da la vuelta a las cartas
all-cards-up = Todas las cartas están boca arriba.
all-pairs = ¡Todas en { $time }!
pairs-in-turns =
    { $turns ->
        [one] { $pairs } pareja en { $turns } turno.
       *[other] { $pairs } parejas en { $turns } turnos.
    }
no-best-after-break = El reloj se paró mientras no estabas, así que este tiempo no cuenta.
no-best-with-help = Tuviste una pista o ya conocías las cartas, así que este tiempo no cuenta.
catch-it = ¡Atrápalo!
catch-to-start = Atrápalo para empezar
well-done = ¡Los atrapaste todos!
level-to-go =
    { $left ->
        [one] Nivel { $level }: falta { $left }
       *[other] Nivel { $level }: faltan { $left }
    }
reached = Llegaste al nivel { $level } de { $levels }.
all-levels = ¡Superaste todos los niveles!
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
score = Puntos { $count }
streak = Racha { $count }
longest-streak = Tu mejor racha fue de { $count }.
lives = Vidas { $count }
catch-button =
    { $left ->
        [one] Atrapa el botón { $number }: falta { $left }
       *[other] Atrapa el botón { $number }: faltan { $left }
    }
all-caught = ¡Todos en { $seconds } s!
caught = Capturas { $count }
caught-of = Capturas { $count } de { $target }
misses =
    { $count ->
        [one] { $count } fallo
       *[other] { $count } fallos
    }
time = Tiempo { $time }
best = Récord { $result }
move-of = Jugada { $step } de { $moves }

## Hints and the analysis

hint-for-mark = Pista: { $advice }
better-move = Mejor: { $advice }
advice-wins =
    { $line ->
        [row] { $cell } completa tu fila y gana.
        [column] { $cell } completa tu columna y gana.
       *[diagonal] { $cell } completa tu diagonal y gana.
    }
advice-blocks =
    { $line ->
        [row] { $cell } bloquea la fila de { $opponent }.
        [column] { $cell } bloquea la columna de { $opponent }.
       *[diagonal] { $cell } bloquea la diagonal de { $opponent }.
    }
advice-threatens =
    { $line ->
        [row] { $cell } amenaza una fila, y { $opponent } tiene que bloquear.
        [column] { $cell } amenaza una columna, y { $opponent } tiene que bloquear.
       *[diagonal] { $cell } amenaza una diagonal, y { $opponent } tiene que bloquear.
    }
advice-forks = { $cell } crea dos amenazas a la vez.
advice-stops-fork = { $cell } impide que { $opponent } cree dos amenazas a la vez.
advice-forces-win = { $cell } lleva a la victoria, haga lo que haga { $opponent }.
advice-fills-in = { $cell } vale como cualquier otra, pues ya nadie puede ganar.
advice-builds = { $cell } está en líneas que siguen abiertas.
advice-wins-in =
    { $count ->
        [one] { $cell } fuerza la victoria en { $count } jugada.
       *[other] { $cell } fuerza la victoria en { $count } jugadas.
    }
advice-blocks-four = { $cell } bloquea el cuatro de { $opponent }.
advice-stops-open-three = { $cell } frena el tres abierto de { $opponent }.
advice-open-four = { $cell } hace un cuatro abierto, que { $opponent } no puede frenar.
advice-four = { $cell } hace un cuatro, y { $opponent } tiene que bloquear.
advice-open-three = { $cell } hace un tres abierto.
advice-keeps-draw = { $cell } mantiene el empate.
advice-not-refuted = { $cell } no deja a { $opponent } ninguna victoria forzada conocida.
hint-seen-card = Pista: la carta { $number } y su pareja ya se han visto.
hint-new-card = Pista: la carta { $number } aún no se ha visto.
prospect-win = Gana
    .letter = G
prospect-draw = Empata
    .letter = E
prospect-loss = Pierde
    .letter = P
nothing-proved = Aquí aún no se demuestra victoria ni derrota.
reviewing = Buscando errores…
no-mistake = No se encontró ningún error.
next-mistake = Otro error
mistake-loses = La jugada { $number } deja ganar a { $opponent }.
mistake-misses-win = En la jugada { $number }, { $mark } podía ganar.
listed-move = Jugada { $number }, { $cell }
    .misses-win = Jugada { $number }, { $cell }, deja pasar la victoria
    .loses = Jugada { $number }, { $cell }, pierde
search-failed = La búsqueda de la máquina falló por un error de ttt: deshaz la jugada o empieza otra partida.

## Notices

typed-number = Número { $digits }: pulsa Intro para jugarlo.
typed-cell = { $cell }: pulsa Intro para jugarla.
typed-column = Columna { $letter }: escribe la fila.
typed-column-or-command = Columna { $letter }: escribe la fila, o pulsa Intro para { $command }.
adjusted = Se ha ajustado: { $numbers }.
new-best-time = Es tu mejor tiempo.
new-best-score = Es tu mejor puntuación.
kept-game = Partida sin terminar { $number } de { $kept }.
reading-deck = Leyendo { $name }…
option-misspelt = El enlace lleva { $option }, que no es una opción: ¿quería decir { $meant }?
tap-to-play = Ahora toca donde quieras jugar.
deck-gone = No se puede usar la baraja, así que se reparten los presidentes. { $error }.
storage-unreadable = Un archivo no se usa. { $error }.
scores-not-kept = { $error }. Hasta entonces no se guarda ningún resultado nuevo
storage-failed = No se puede guardar, pero puedes seguir jugando: { $error }.
storage-refused = El almacenamiento de este navegador está lleno o desactivado. Puedes seguir jugando, pero no se guardará nada nuevo.
saved = Guardada en { $path }.
saved-beside = Otro ttt está guardando en ese archivo, así que esta partida va ahora a { $path }.
save-failed = No se puede guardar: { $error }.
old-save-moved = El archivo tenía otra partida, que ahora está en { $path }.
last-game-moved = La partida anterior está ahora en { $path }.

## Refusals, which have no full stop

off-board = Ese número no está en el tablero: elige de 0 a { $last }
not-a-number = Eso no es un número. Escribe uno de 0 a { $last }, o ayuda
no-such-coordinates = Esa casilla no está en el tablero: elige de a1 a { $last }
number-taken = La casilla { $number } ya es de { $mark }
coordinates-taken = { $cell } ya es de { $mark }
computers-turn = Es el turno de la máquina
list-too-long = Una lista tiene como mucho { $limit } MB
game-over = La partida ha terminado
nothing-to-undo = No hay nada que deshacer
nothing-to-redo = No hay nada que rehacer
too-many-to-analyse = Hay demasiadas casillas libres para analizar
no-other-mistake = No se encontró otro error
start-of-replay = Este es el principio
end-of-replay = Esa fue la última jugada
not-in-exercise = El ejercicio no tiene esa orden
not-available = Esa orden no está disponible aquí

## What the rules forbid, without a capital or a full stop

already-over = la partida ya ha terminado
no-moves = en el grado C las jugadas no hacen nada
card-face-up = esa carta ya está boca arriba
mismatch-showing = aún se ven las dos cartas anteriores
size-unreadable = escribe el tamaño como COLUMNASxFILAS, por ejemplo 4x3
size-empty = un tablero necesita al menos una columna y una fila
size-too-large = ningún tablero tiene un lado mayor que { $limit }
board-too-large = { $size } es demasiado: el tres en raya llega hasta { $limit }x{ $limit }
win-does-not-fit = en un tablero de { $size } no se gana con { $win } en línea: elige de 1 a { $limit }
odd-columns = Memoria necesita un número par de columnas, y { $size } tiene { $columns }
too-many-cards = { $size } es demasiado: Memoria llega hasta { $limit } cartas
deck-too-small = un tablero de { $size } necesita { $needed } parejas y la baraja tiene { $deck }: elige un tablero de { $limit } cartas como mucho, o una baraja mayor
not-pairs = las cartas no llenan de parejas un tablero de { $size }

## Commands

command-new = Nueva partida
    .does = empezar otra partida
    .word = nueva
command-restart = Reiniciar
    .does = repetir esta partida, con el mismo reparto
    .word = reiniciar
command-undo = Deshacer
    .does = retroceder una jugada
    .word = deshacer
command-redo = Rehacer
    .does = avanzar una jugada
    .word = rehacer
command-hint = Pista
    .does = ver una buena jugada, y por qué
    .word = pista
command-analyse = Analizar
    .does = ver si cada casilla libre gana, empata o pierde
    .word = analizar
command-setup = Ajustes
    .does = elegir el juego y quién juega
    .word = ajustes
command-resume = Seguir
    .does = seguir una partida sin terminar, la última primero
    .word = seguir
command-next-game = Juego
    .does = pasar al siguiente juego
    .word = juego
command-theme = Tema
    .does = cambiar el tema
    .word = tema
command-help = Ayuda
    .does = ver esta lista
    .word = ayuda
command-quit = Salir
    .does = salir
    .word = salir
command-review = Revisar
    .does = ver dónde se torció la partida, error a error
    .word = revisar
command-play-on = Jugar aquí
    .does = jugar desde aquí, sin el error
    .word = reintentar
command-go-to-move = Ir a la jugada { $number }
command-replay = Repasar
    .does = repasar esta partida jugada a jugada
command-menu = Menú
    .does = abrir el menú: partidas recientes, abrir, guardar
command-sound = Sonido
    .does = poner o quitar el sonido
command-room = Sala
    .does = ver el enlace y los jugadores de la sala
command-agree = Sí
    .does = aceptar
command-decline = No
    .does = decir que no
command-leave = Salir de la sala
command-join = Entrar en una sala
command-seat = Jugador
command-recent = Partidas recientes
command-new-series = Marcador a cero
command-open = Abrir
command-save = Guardar como
command-animation = Animación
command-language = Idioma
command-about = Acerca de
asks-more = { $label }...
play-again = Otra vez
other-rounds = Otras rondas
back = Atrás
forward = Adelante

## The list of keys

help-title = Cómo se juega
key-enter = Intro
key-escape = Esc
keys-cursor = flechas, h j k l
    .does = mover el cursor
keys-play = Intro, Espacio
    .does = jugar en el cursor
keys-digits = 0 a 9
    .does = jugar por número; con más de diez, acaba con Intro
keys-number = un número
    .does = jugar esa casilla o carta
keys-typed-coordinates = h8, Intro
    .does = jugar por letra de columna y número de fila
keys-coordinates = h8
    .does = jugar en esa columna y fila
keys-pointer = puntero
    .does = pulsar un botón antes de que salte
keys-step = izquierda, derecha
    .does = recorrer la partida
keys-next-move = Intro
    .does = ver la siguiente jugada
keys-control = Tab, flechas
    .does = ir a un control, o cambiarlo
keys-press = Intro, Espacio
    .does = pulsar un botón
keys-cancel = Esc
    .does = cancelar
form-arrows = Flechas
    .does = Mover o cambiar
form-tab = Tab
    .does = Siguiente
form-enter = Intro
    .does = Pulsar

## The chooser and the other forms

chooser-title = Elige un juego
seat-title = ¿Quién es { $name }?
against = Contra
against-clock = El reloj
someone-here = Otra persona
friends-device = Otro dispositivo
strength = Nivel
first-move = Empieza
take-turns = Por turnos
round = Ronda
cards = Cartas
deck = Baraja
players = Jugadores
name = Nombre
person = Persona
more-options = Más opciones
fewer-options = Menos opciones
columns = Columnas
rows = Filas
win-length = En línea
peek = Cartas a la vista
dodge = Espera del botón
seconds = s
player-name = Nombre del jugador { $number }
player-kind = Quién es el jugador { $number }
move-player-up = Subir al jugador { $number }
    .label = Subir
move-player-down = Bajar al jugador { $number }
    .label = Bajar
remove-player = Quitar al jugador { $number }
    .label = Quitar
deck-path = Carpeta o lista de la baraja
    .label = Ruta de la baraja
    .placeholder = carpeta o lista
add-player = Añadir jugador
your-pictures = Tus fotos...
your-list = Tu lista...
edit-deck = Cambiar o compartir...
type-list = Escribir o pegar...
play = Jugar
done = Listo
close = Cerrar
theme-light = Claro
theme-dark = Oscuro
theme-contrast = Contraste
open-game-title = Abrir una partida
save-game-title = Guardar esta partida
deck-folder-title = Elige una carpeta de fotos
deck-list-title = Elige una lista
file-name = Archivo
    .placeholder = nombre o ruta
parent-folder = Subir una carpeta
use-folder = Usar esta carpeta
save-file = Guardar
in-folder = En la carpeta { $folder }
folder-has-pictures =
    { $count ->
        [one] La carpeta { $folder } tiene { $count } imagen.
       *[other] La carpeta { $folder } tiene { $count } imágenes.
    }
more-entries = Hay más que no se muestran: escribe la ruta.
folder-named = Carpeta { $name }
file-named = Archivo { $name }
unfinished = Sin terminar
finished = Terminadas
no-recent-games = Aquí aparecerán las partidas que juegues.
game-with-players = { $game }: { $names }
after-moves =
    { $count ->
        [one] { $status } ({ $count } jugada)
       *[other] { $status } ({ $count } jugadas)
    }
resume-named = Seguir con { $game }
replay-named = Repasar { $game }
about-program = ttt { $version } tiene tres en raya, gomoku, Memoria y Atrápame si puedes.
about-licence = Es software libre, con licencia MIT. La letra de la ventana es Inter, con la licencia SIL Open Font.

## Rooms, in which several devices play one game

room-will-open-here = Al jugar, otros dispositivos de la red podrán conectarse a este equipo. Solo entra quien tenga el enlace.
room-will-open = Al jugar se abre una sala, con un enlace para compartir.
room-will-stay = Al jugar, todos siguen en esta sala.
room-in-chooser = Estás en una sala. Otro juego puede sacarte de ella.
room-opening = Abriendo la sala...
room-open-the-link = La otra persona abre este enlace en un navegador, o se lo da a ttt join.
    .too = El enlace también sirve, en un navegador o con ttt join.
room-no-page = La otra persona da este enlace a ttt join. Un navegador no sirve, porque a este ttt le falta su página web.
room-loopback = Solo este equipo puede abrirlo. Para otros dispositivos, conéctate a una red e inicia ttt con --lan.
copy-link = Copiar enlace
room-copied = Enlace copiado.
room-your-name = Tu nombre
room-you-are = Eres { $name }.
free-seat = Liberar el puesto
room-player-away = { $name } (ausente)
room-player-missing = { $name } (falta)
room-paused = Hay un puesto libre
room-stopped = La partida se ha parado
room-waiting-for =
    { $count ->
        [one] Falta una persona por entrar.
       *[other] Faltan { $count } personas por entrar.
    }
room-left =
    { $count ->
        [one] { $names } no está en la sala. El enlace lleva al puesto libre.
       *[other] { $names } no están en la sala. El enlace lleva a un puesto libre.
    }
room-away =
    { $count ->
        [one] { $names } está ausente.
       *[other] { $names } están ausentes.
    }
room-disconnected = La sala no responde. Reintentando...
room-asks-undo = { $name } pide deshacer una jugada.
    .two = { $name } pide deshacer dos jugadas: su última y la tuya de después.
room-asks-new = { $name } pide empezar otra partida.
room-wants-to-play-again = { $name } quiere jugar otra vez.
room-waiting-for-answer = Esperando una respuesta.
room-declined = { $name } ha dicho que no.
room-never-mind = Mejor no
room-code = Código { $code }
room-type-the-code = La otra persona va a { $address }, elige Entrar en una sala y escribe el código.
join = Entrar
join-instead = Entrar en otra sala
join-how = Escribe el código que muestra la otra pantalla.
join-code = Código o enlace
    .placeholder = p. ej. 123 456
join-server = Dirección
    .placeholder = p. ej. 192.168.1.5:8080
join-looking = Buscando la sala...
room-has-your-seat = Tienes un puesto en una sala. { $game }.
    .prompt = Tienes un puesto en una sala. Para volver, ejecuta ttt resume.
back-to-room = Volver a ella
back-to-room-of = Volver a { $game }
another-player = Entrar como otra persona
back-or-another = Con Sí vuelves a él, y con No entras como otra persona.
    .only = Con Sí vuelves a él.
room-not-new = Has vuelto a tu sala. Para abrir otra, sal antes de esta.
room-game-kept = La partida está en el menú, en Partidas recientes.
room-leave-warning = Si sales, la sala se cierra y la partida termina para todos.
room-left-for-here = Has salido de la sala. La partida sigue aquí.
room-play-here = Jugar aquí
room-elsewhere = Se juega en otra ventana
room-sending = En camino...
    .move = Tu jugada va en camino...
room-forgotten = El servidor se ha reiniciado. Esperando al anfitrión...
room-awaits = La sala vuelve a estar abierta. Esperando a { $names }.
room-went-back = Las últimas jugadas se perdieron al reiniciarse el servidor.
room-move-lost = Tu última jugada aún iba en camino.
room-stale = La partida ya había cambiado, así que no ha contado
join-own-room = Ese es el código de tu propia sala: lo escribe la otra persona
room-on-its-way = Espera a que la sala responda
room-not-your-turn = No es tu turno
room-seat-is-free = Espera a que entren todos
room-too-many-moves = En una sala no caben más jugadas: empieza otra partida
room-too-many-pictures = Al servidor no le caben algunas imágenes, así que los demás ven sus nombres
room-needs-two = una sala es para jugar entre dos o más al tres en raya, al gomoku o a Memoria, sin --tier
room-without-computer = una sala es para personas: quita a la máquina
room-too-small = en una sala caben { $players } jugadores y { $cards } cartas: no elijas más
room-closed = el anfitrión se ha ido y la sala está cerrada
room-expired = la sala se cerró tras mucho tiempo sin jugar
no-such-room = esa sala no existe: revisa el enlace o pide otro
no-such-code = ninguna sala tiene ese código: revísalo o pide otro
room-too-many-guesses = se han probado demasiados códigos erróneos: espera un minuto o usa el enlace
room-reopening = la sala espera a que vuelvan sus jugadores: prueba de nuevo en un momento
room-name-mistyped = el código o el nombre de la sala está incompleto o mal escrito: escríbelo entero o copia todo el enlace
no-link = eso no es un enlace ni un código: indica lo que ve el anfitrión, como 192.168.1.5:8080 123456
room-needs-server = un código necesita la dirección que ve el anfitrión, como 192.168.1.5:8080
game-is-in-room = esta partida se está jugando en una sala: vuelve con ttt resume o desde Entrar en una sala
room-full = la sala está llena: pide al anfitrión que libere un puesto o abra otra
room-freed = el anfitrión ha cedido tu puesto: pídele que libere uno o abra otra sala
room-replaced = tu puesto se usa ahora en otra ventana: sigue allí
room-busy = este servidor no abre más salas: prueba más tarde o usa otro
room-other-protocol = el servidor tiene otra versión de ttt: actualiza la más antigua o recarga la página
room-malformed = este dispositivo y el servidor no se han entendido: abre otra sala
room-unreachable = la sala no responde: revisa el enlace y la red, y que el anfitrión siga ahí
    .because = la sala no responde ({ $cause }): revisa el enlace y la red, y que el anfitrión siga ahí
cannot-listen = no se puede escuchar en { $address } ({ $cause }): elige otra dirección con --listen

## Decks

deck-of =
    { $count ->
        [one] { $count } pareja
       *[other] { $count } parejas
    }
deck-presidents = Presidentes
deck-portraits = Quién es quién
deck-animals = Animales
deck-shapes = Formas
deck-sums = Sumas
ordinal = { $number }.º
two-terms = { $first } y { $second }
portrait = presidente { $place }
animal-bear = oso
animal-bee = abeja
animal-cat = gato
animal-cow = vaca
animal-crab = cangrejo
animal-dog = perro
animal-duck = pato
animal-elephant = elefante
animal-fish = pez
animal-fox = zorro
animal-frog = rana
animal-giraffe = jirafa
animal-lion = león
animal-monkey = mono
animal-mouse = ratón
animal-owl = búho
animal-panda = panda
animal-penguin = pingüino
animal-pig = cerdo
animal-rabbit = conejo
animal-sheep = oveja
animal-tiger = tigre
animal-turtle = tortuga
animal-whale = ballena
shape-arrow = flecha
shape-circle = círculo
shape-cloud = nube
shape-cross = cruz
shape-diamond = rombo
shape-drop = gota
shape-flower = flor
shape-heart = corazón
shape-hexagon = hexágono
shape-lightning = rayo
shape-moon = luna
shape-oval = óvalo
shape-rectangle = rectángulo
shape-ring = aro
shape-spiral = espiral
shape-square = cuadrado
shape-star = estrella
shape-triangle = triángulo
left-out-files =
    { $count ->
        [one] Se omite { $count } archivo ({ $kinds }): para repartir una imagen, guárdala como JPEG o PNG.
       *[other] Se omiten { $count } archivos ({ $kinds }): para repartir una imagen, guárdala como JPEG o PNG.
    }
shown-by-name = { $error }. Sus cartas muestran su nombre.

## The player's own decks

own-deck-title = Tu baraja
own-deck-name = Nombre de la baraja
own-pictures = Mis imágenes
own-words = Mis palabras
list-text = Una pareja por línea
    .placeholder = perro = dog
first-pairs =
    { $count ->
        [one] { $count } pareja:
       *[other] { $count } parejas, que empiezan así:
    }
separator = Separador
separator-tab = tabulador
separator-arrow = flecha
separator-equals = signo igual
separator-bar = barra vertical
separator-slash = barra
separator-dash = guion
separator-semicolon = punto y coma
separator-colon = dos puntos
separator-comma = coma
separator-spaces = espacios
separator-none = ninguno
has-heading = La lista tiene encabezado
first-column = Primera carta
second-column = Segunda carta
use-deck = Usar la baraja
remove-deck = Quitar esta baraja
    .on-disk = { $name } ya no se ofrecerá. Sus archivos se quedan donde están.
    .for-good = { $name } se borrará de este dispositivo. No se puede deshacer.
link-for-class = Un enlace lleva estas palabras a una clase. Viajan en el propio enlace, y no llegan a ningún servidor.
link-with-pictures = Un enlace no puede llevar imágenes, así que esta baraja no tiene.
link-too-long = Esta lista es demasiado larga para un enlace, donde caben unas { $count } parejas así.
site = Dirección web
    .placeholder = dónde está ttt en la web
list-of-pairs =
    { $count ->
        [one] Se leyó { $count } pareja (separador: { $separator }): { $first }.
       *[other] Se leyeron { $count } parejas (separador: { $separator }), la primera { $first }.
    }
list-of-singles =
    { $count ->
        [one] Se leyó { $count } línea como una carta que se reparte dos veces: { $first }.
       *[other] Se leyeron { $count } líneas, cada una como una carta que se reparte dos veces, la primera { $first }.
    }
list-heading = Se omite el encabezado «{ $heading }».
list-columns = Las cartas son las columnas { $first } y { $second } de { $count }.
list-code-page = El archivo no es Unicode y se lee como { $name }: si hay letras mal, guárdalo como UTF-8.
list-first-sheet = Solo se lee la primera hoja, { $name }.
anki-without-html = Si esas notas tienen imágenes, expórtalas de nuevo desde Anki con HTML.
list-lines =
    { $count ->
        [one] Línea { $line }: { $fate }.
       *[other] { $count } líneas, desde la { $line }: { $fate }.
    }
line-has-no-pair = no hay pareja, y no se reparte nada
line-has-more-cells = hay más celdas que en las demás, y no se reparte nada; pon entre comillas la carta que lleve el separador
line-has-long-card = hay una carta de más de { $limit } caracteres, y no se reparte nada
line-is-comment = un # al principio marca un comentario, y no se reparte nada
line-is-joined = el texto se une a la carta de arriba
line-is-dealt-twice = solo hay una carta, que se reparte dos veces
line-repeats = se repite una carta anterior, y nunca se reparten juntas

## For screen readers

spoken-cell = Casilla { $name }, fila { $row }, columna { $column }: { $states }
spoken-card = Carta { $name }, fila { $row }, columna { $column }: { $states }
state-empty = vacía
state-winning = ganadora
state-hinted = sugerida
state-on-its-way = en camino
state-face-down = boca abajo
state-matched = emparejada
state-matched-by = emparejada ({ $name })
spoken-seat = { $name }, puntos: { $score }
spoken-seat-to-move = { $name }, puntos: { $score }, le toca
spoken-button = Botón { $number }
spoken-less = { $name }, ahora { $value }: menos
spoken-more = { $name }, ahora { $value }: más
spoken-qr-code = El enlace como código QR

## The prompt and the terminal

cell-numbers = Números
winning-cells = Casillas ganadoras: { $cells }
ask-for-move = Escribe tu jugada:
offer-review = Escribe revisar para ver dónde se torció la partida.
ask-in-review = Intro para avanzar, revisar (otro error), reintentar (jugar aquí) o salir:
ask-for-step = Intro para la siguiente jugada, o deshacer, o salir:
ask-to-agree = ¿Aceptas? (s/n)
ask-to-play-again = ¿Otra vez? (s/n)
    .yes = sí
    .no = no
more-rows =
    { $count ->
        [one] { $count } fila más
       *[other] { $count } filas más
    }
more-room = Más espacio, por favor

## The web page, before the game is on it

page-loading = Cargando…
page-bad-address = Con este enlace no se puede jugar: { $error }.
page-without-options = Jugar sin el enlace
page-no-webgl = Esta página necesita WebGL, que este navegador no tiene o ha desactivado. Activa su aceleración gráfica o prueba otro navegador.
page-old-browser = Este navegador es demasiado antiguo para la página, o tiene WebAssembly desactivado. Hace falta Safari o iOS 16, Chrome 97 o Firefox 114, o uno posterior.
page-failed = El juego se ha detenido o no se pudo cargar. Vuelve a cargar la página, y tu partida estará como la dejaste.

## Errors in options, without a capital or a full stop

option-file = un ARCHIVO
option-does-not-fit = { $option } no vale para { $mode }: es para { $fits }
bad-option = { $option }: { $cause }
vs-with-more-seats = con --vs, un solo --player puede nombrarte; para más plazas usa solo --player
more-than-two-seats = el tres en raya tiene dos plazas: pon --player dos veces como mucho
too-many-players = Memoria admite { $limit } jugadores como mucho
tier-with-computer = con --tier no juega la máquina: quita una de las dos opciones
tier-with-other-board = --tier siempre es de 3x3: quita --size y --win
tier-with-other-players =
    { $count ->
        [one] este grado es para una persona: pon --player una vez como mucho
       *[other] este grado es para { $count } personas: pon --player { $count } veces como mucho
    }
needs-pointer = Atrápame necesita un puntero, y aquí no hay: juega con --frontend gui o --frontend tui
replay-needs-file = replay necesita el ARCHIVO de una partida guardada
not-one-of = elige entre { $words }
not-a-whole-number = escribe un número entero
not-a-delay = escribe un número de milisegundos hasta { $limit }
unknown-tier = elige el grado c, b, a o a+
unknown-level = elige el nivel easy, medium, hard o perfect
short-student-id = un número de estudiante necesita al menos cuatro cifras
long-name = un nombre tiene { $limit } caracteres como mucho

## Errors in files, in the same way

in-file = { $path }: { $error }
in-line = { $path }, línea { $line }: { $error }
system-error =
    { $kind ->
        [missing] no existe ese archivo
        [forbidden] no hay permiso
        [full] el disco está lleno
       *[other] { $cause }
    }
file-too-large = el archivo supera el límite de { $limit } MB
no-such-folder = no existe esa carpeta
not-a-plain-file = no es un archivo normal
not-a-save = no es una partida guardada, y no se sobrescribirá: elige otro nombre
save-of-exercise = es un grado del ejercicio: ábrelo con ttt resume ARCHIVO
newer-format = el formato { $found } es de un ttt más nuevo, y este lee el formato { $known }: actualiza ttt
damaged = dañado, o no escrito por ttt ({ $cause }): arréglalo o quítalo de ahí
no-such-deck = no existe esa carpeta ni esa lista
one-picture = una sola imagen no es una baraja: indica su carpeta, o una lista
no-pictures = la carpeta no tiene imágenes PNG, JPEG, GIF, BMP ni WebP
too-many-files = la carpeta y sus subcarpetas tienen más de { $limit } archivos: elige una más pequeña
not-plain-text = no es un archivo de texto simple: guarda la lista como texto o CSV, en UTF-8
empty-list = la lista está vacía: escribe una imagen o palabra en cada línea
deck-removed = una baraja que no está en este dispositivo
link-damaged = su lista de palabras está cortada o dañada: pide el enlace entero
picture-in-typed-list = una lista escrita aquí no puede mostrar la imagen { $path }: guarda la lista en un archivo a su lado
workbook-too-large = el libro contiene más de { $limit } MB: guarda solo su lista, como CSV
workbook-unreadable = este libro está dañado o tiene contraseña: guárdalo de nuevo sin ella, como .xlsx o CSV
anki-package = ttt no puede leer un paquete de Anki: en Anki elige Archivo, Exportar y luego Notas en texto plano
open-quote = unas comillas no se cierran: ciérralas o quítalas
no-such-picture = no existe la imagen { $path }: su ruta debe partir de la carpeta de la lista
picture-not-picked = falta la imagen { $path }: elige la lista y sus imágenes a la vez
unknown-picture-format = ttt no puede mostrar { $path }: guárdala como JPEG o PNG
too-many-entries = una baraja tiene { $limit } parejas como mucho: quita algunas
too-few-entries = faltan parejas: { $cause }
error-with-remark = { $error }. { $remark }
duplicate = «{ $name }» repite la línea { $first }: quita o cambia una de las dos
picture-missing = falta la imagen
picture-broken = la imagen está dañada ({ $cause })
picture-too-large = la imagen supera el límite de { $limit } megapíxeles
not-utf8 = el texto no es UTF-8
cut-short = el archivo está cortado
format-zero = no existe el formato 0
unknown-game = juego desconocido `{ $word }`
out-of-range = { $field } debe ir de { $least } a { $most }
deal-does-not-fit = el reparto no encaja con la lista de cartas
move-out-of-time = los ms de la jugada { $number } deben ir de { $least } a { $most }
illegal-move = la jugada { $number } no es válida: { $cause }
illegal-undone-move = una jugada deshecha no es válida: { $cause }

## Errors that end the program, in the same way

nothing-to-resume = no hay ninguna partida sin terminar: empieza una, o indica un ARCHIVO
cannot-save-here = { $path }: aquí no se puede guardar: { $error }
will-not-overwrite = { $error }; no se sobrescribirá
moves-not-saved = las últimas jugadas no se han guardado: { $error }
input-ended = la entrada terminó antes que la partida
computer-cannot-move = la búsqueda de la máquina falló, y no puede jugar
terminal-not-capable = hace falta un terminal que pueda mover el cursor: juega con ttt-cli o --frontend cli
terminal-closed = se cerró el terminal
internal-error = detenido por el error interno de arriba
no-display = no hay pantalla donde abrir una ventana: juega en el terminal con ttt --frontend tui
missing-library = una ventana necesita la biblioteca { $library }: instálala (en Debian, { $package }), o juega en el terminal con ttt --frontend tui
display-is-silent = la pantalla no responde: revisa { $variable }, o juega en el terminal con ttt --frontend tui
no-opengl = una ventana necesita OpenGL: instala un controlador (en Debian, libgl1-mesa-dri), o juega en el terminal con ttt --frontend tui
