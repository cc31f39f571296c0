### Brazilian Portuguese, translated by a language model. en.ftl explains the messages.

## The language

language-name = Português
language-of-system = O deste aparelho
decimal = { $whole },{ $fraction }
list-and = { $others } e { $last }
list-or = { $others } ou { $last }
sentence = { $clause }.

## Players

you = Você
numbered-player = Jogador { $number }
the-computer = O computador
numbered-computer = Computador { $number }
computer-at-level = Computador ({ $level })
numbered-computer-at-level = Computador { $number } ({ $level })
player-with-mark = { $mark }: { $name }
level-easy = fácil
level-medium = médio
level-hard = difícil
level-perfect = perfeito

## The games

tic-tac-toe = Jogo da velha
gomoku = Gomoku
memory = Memória
    .tagline = Ache os pares
    .rules = Vire duas cartas: se formarem um par, você fica com elas e joga de novo. Ganha quem tiver mais pares, e sem adversário você joga contra o relógio.
catch = Pega-pega
    .title = Pegue-me se puder
    .tagline = Não demore
in-a-row-tagline =
    { $count ->
        [3] Três em linha
        [5] Cinco em linha
       *[other] { $count } em linha
    }
in-a-row-rules = Cada um, na sua vez, marca uma casa vazia. Ganha quem primeiro tiver { $count } em linha, na horizontal, vertical ou diagonal.
round-classic = Clássico
    .rules = Aperte o botão mais novo antes que ele pule. Pegue cinco botões três vezes cada um, o mais rápido que puder.
round-levels = Níveis
    .rules = Pegue o botão cinco vezes para passar ao próximo dos dez níveis, e ele fica menor e mais rápido. Uma sequência vale mais pontos, e cada fuga custa uma vida.
round-gentle = Calmo
    .rules = Pegue dez vezes o botão grande e lento. Não há relógio nem nada a perder.
round-endless = Sem fim
    .rules = Aperte o botão mais novo antes que ele pule. A cada três capturas aparece outro, sem fim.

## How a game stands

cell = a casa { $number }
draw = Empate.
board-full = Tabuleiro cheio.
tie = { $first } e { $second } empatam.
took-cell = { $name } marcou { $cell }.
in-a-row = { $count } em linha
draws =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
turned-card = Carta { $number }: { $card }
found-pairs =
    { $count ->
        [one] { $name } achou { $count } par.
       *[other] { $name } achou { $count } pares.
    }
tie-with-pairs =
    { $count ->
        [one] { $names } empatam com { $count } par cada.
       *[other] { $names } empatam com { $count } pares cada.
    }
turns =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
to-move =
    { $who ->
        [you] Sua vez
        [computer] Vez do computador
       *[other] Sua vez, { $name }
    }
wins =
    { $who ->
        [you] Você ganhou!
        [computer] O computador ganhou.
       *[other] { $name } ganha.
    }
reset = Zerar
reset-warning = Os dois vão recomeçar do 0. Não é possível desfazer.
series-stays = Este arquivo tem outro placar. O deste dispositivo continua valendo.
leads =
    { $who ->
        [you] Você lidera por { $wins } a { $losses }.
        [computer] O computador lidera por { $wins } a { $losses }.
       *[other] { $name } lidera por { $wins } a { $losses }.
    }
series-level = Empate em { $wins } a { $wins }.
starts-next =
    { $who ->
        [you] Você começa a próxima.
        [computer] O computador começa a próxima.
       *[other] { $name } começa a próxima.
    }
pair-taken =
    { $who ->
        [you] Um par para você: { $pair }.
        [computer] Um par para o computador: { $pair }.
       *[other] Um par para { $name }: { $pair }.
    }
pair-found = É um par: { $pair }.
mismatch = Não é um par
find-the-pairs = Ache os pares
turn-the-cards = Vire as cartas
all-cards-up = Todas as cartas estão viradas.
all-pairs = Achou todos em { $time }!
pairs-in-turns =
    { $turns ->
        [one] { $pairs } par em { $turns } jogada.
       *[other] { $pairs } pares em { $turns } jogadas.
    }
no-best-after-break = O relógio parou enquanto você estava fora, então este tempo não conta.
no-best-with-help = Você teve uma dica ou já conhecia as cartas, então este tempo não conta.
catch-it = Pegue!
catch-to-start = Pegue para começar
well-done = Você pegou todos!
level-to-go =
    { $left ->
        [one] Nível { $level }: falta { $left }
       *[other] Nível { $level }: faltam { $left }
    }
reached = Você chegou ao nível { $level } de { $levels }.
all-levels = Você passou por todos os níveis!
points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
score = Pontos { $count }
streak = Seguidas { $count }
longest-streak = Sua maior sequência foi de { $count }.
lives = Vidas { $count }
catch-button =
    { $left ->
        [one] Pegue o botão { $number }: falta { $left }
       *[other] Pegue o botão { $number }: faltam { $left }
    }
all-caught = Pegou todos em { $seconds } s!
caught = Capturas { $count }
caught-of = Capturas { $count } de { $target }
misses =
    { $count ->
        [1] { $count } erro
       *[other] { $count } erros
    }
time = Tempo { $time }
best = Recorde { $result }
move-of = Jogada { $step } de { $moves }

## Hints and the analysis

hint-for-mark = Dica: { $advice }
better-move = Melhor: { $advice }
advice-wins =
    { $line ->
        [row] { $cell } completa sua linha e ganha.
        [column] { $cell } completa sua coluna e ganha.
       *[diagonal] { $cell } completa sua diagonal e ganha.
    }
advice-blocks =
    { $line ->
        [row] { $cell } bloqueia a linha de { $opponent }.
        [column] { $cell } bloqueia a coluna de { $opponent }.
       *[diagonal] { $cell } bloqueia a diagonal de { $opponent }.
    }
advice-threatens =
    { $line ->
        [row] { $cell } ameaça uma linha, e { $opponent } precisa bloquear.
        [column] { $cell } ameaça uma coluna, e { $opponent } precisa bloquear.
       *[diagonal] { $cell } ameaça uma diagonal, e { $opponent } precisa bloquear.
    }
advice-forks = { $cell } cria duas ameaças de uma vez.
advice-stops-fork = { $cell } impede { $opponent } de criar duas ameaças de uma vez.
advice-forces-win = { $cell } leva à vitória, faça { $opponent } o que fizer.
advice-fills-in = { $cell } serve como qualquer outra, pois ninguém pode mais ganhar.
advice-builds = { $cell } fica em linhas que ainda estão abertas.
advice-wins-in =
    { $count ->
        [one] { $cell } força a vitória em { $count } jogada.
       *[other] { $cell } força a vitória em { $count } jogadas.
    }
advice-blocks-four = { $cell } bloqueia o quatro de { $opponent }.
advice-stops-open-three = { $cell } para o três aberto de { $opponent }.
advice-open-four = { $cell } faz um quatro aberto, que { $opponent } não pode parar.
advice-four = { $cell } faz um quatro, e { $opponent } precisa bloquear.
advice-open-three = { $cell } faz um três aberto.
advice-keeps-draw = { $cell } mantém o empate.
advice-not-refuted = { $cell } não deixa a { $opponent } nenhuma vitória forçada conhecida.
hint-seen-card = Dica: a carta { $number } e o par dela já apareceram.
hint-new-card = Dica: a carta { $number } ainda não apareceu.
prospect-win = Ganha
    .letter = G
prospect-draw = Empata
    .letter = E
prospect-loss = Perde
    .letter = P
nothing-proved = Aqui ainda não há vitória nem derrota provada.
reviewing = Procurando erros…
no-mistake = Nenhum erro encontrado.
next-mistake = Outro erro
mistake-loses = A jogada { $number } deixa { $opponent } ganhar.
mistake-misses-win = Na jogada { $number }, { $mark } podia ganhar.
listed-move = Jogada { $number }, { $cell }
    .misses-win = Jogada { $number }, { $cell }, deixa passar a vitória
    .loses = Jogada { $number }, { $cell }, perde
search-failed = A busca do computador falhou por um erro do ttt: desfaça a jogada ou comece outro jogo.

## Notices

typed-number = Número { $digits }: aperte Enter para jogar.
typed-cell = { $cell }: aperte Enter para jogar.
typed-column = Coluna { $letter }: digite a linha.
typed-column-or-command = Coluna { $letter }: digite a linha, ou Enter para { $command }.
adjusted = Ajustado: { $numbers }.
new-best-time = É o seu melhor tempo.
new-best-score = É a sua melhor pontuação.
kept-game = Jogo inacabado { $number } de { $kept }.
reading-deck = Lendo { $name }…
option-misspelt = O link tem { $option }, que não é uma opção: seria { $meant }?
tap-to-play = Agora toque onde você quer jogar.
deck-gone = Os presidentes entram no lugar do baralho, que falhou. { $error }.
storage-unreadable = Um arquivo não será usado. { $error }.
scores-not-kept = { $error }. Até lá, nenhum placar novo é guardado
storage-failed = Não foi possível salvar, mas você pode continuar: { $error }.
storage-refused = O armazenamento deste navegador está cheio ou desligado. Você pode continuar, mas nada de novo será guardado.
saved = Salvo em { $path }.
saved-beside = Outro ttt está salvando nesse arquivo, então este jogo agora vai para { $path }.
save-failed = Não foi possível salvar: { $error }.
old-save-moved = O arquivo tinha outro jogo, que agora está em { $path }.
last-game-moved = O jogo anterior agora está em { $path }.

## Refusals, which have no full stop

off-board = Esse número está fora do tabuleiro: escolha de 0 a { $last }
not-a-number = Isso não é um número. Digite um de 0 a { $last }, ou ajuda
no-such-coordinates = Essa casa está fora do tabuleiro: escolha de a1 a { $last }
number-taken = A casa { $number } já é de { $mark }
coordinates-taken = { $cell } já é de { $mark }
computers-turn = É a vez do computador
list-too-long = Uma lista tem no máximo { $limit } MB
game-over = O jogo acabou
nothing-to-undo = Não há nada para desfazer
nothing-to-redo = Não há nada para refazer
too-many-to-analyse = Há casas livres demais para analisar
no-other-mistake = Nenhum outro erro encontrado
start-of-replay = Este é o começo
end-of-replay = Essa foi a última jogada
not-in-exercise = O exercício não tem esse comando
not-available = Esse comando não está disponível aqui

## What the rules forbid, without a capital or a full stop

already-over = o jogo já acabou
no-moves = no grau C as jogadas não fazem nada
card-face-up = essa carta já está virada
mismatch-showing = as duas cartas anteriores ainda estão à mostra
size-unreadable = escreva o tamanho como COLUNASxLINHAS, por exemplo 4x3
size-empty = um tabuleiro precisa de pelo menos uma coluna e uma linha
size-too-large = nenhum tabuleiro tem lado maior que { $limit }
board-too-large = { $size } é grande demais: o jogo da velha vai até { $limit }x{ $limit }
win-does-not-fit = em um tabuleiro de { $size } não se ganha com { $win } em linha: escolha de 1 a { $limit }
odd-columns = Memória precisa de um número par de colunas, e { $size } tem { $columns }
too-many-cards = { $size } é grande demais: Memória vai até { $limit } cartas
deck-too-small = um tabuleiro de { $size } precisa de { $needed } pares e o baralho tem { $deck }: escolha um tabuleiro de até { $limit } cartas, ou um baralho maior
not-pairs = as cartas não enchem de pares um tabuleiro de { $size }

## Commands

command-new = Novo jogo
    .does = começar outro jogo
    .word = novo
command-restart = Recomeçar
    .does = repetir este jogo, com as mesmas cartas
    .word = recomeçar
command-undo = Desfazer
    .does = voltar uma jogada
    .word = desfazer
command-redo = Refazer
    .does = avançar uma jogada
    .word = refazer
command-hint = Dica
    .does = ver uma boa jogada, e por quê
    .word = dica
command-analyse = Analisar
    .does = ver se cada casa livre ganha, empata ou perde
    .word = analisar
command-setup = Ajustes
    .does = escolher o jogo e quem joga
    .word = ajustes
command-resume = Retomar
    .does = retomar um jogo inacabado, o último primeiro
    .word = retomar
command-next-game = Jogo
    .does = passar para o próximo jogo
    .word = jogo
command-theme = Tema
    .does = trocar o tema
    .word = tema
command-help = Ajuda
    .does = ver esta lista
    .word = ajuda
command-quit = Sair
    .does = sair
    .word = sair
command-review = Revisar
    .does = ver onde o jogo desandou, erro a erro
    .word = revisar
command-play-on = Jogar daqui
    .does = jogar a partir daqui, sem o erro
    .word = retentar
command-go-to-move = Ir para a jogada { $number }
command-replay = Rever
    .does = rever este jogo passo a passo
command-menu = Menu
    .does = abrir o menu: jogos recentes, abrir, salvar
command-sound = Som
    .does = ligar ou desligar o som
command-room = Sala
    .does = ver o link e os jogadores da sala
command-agree = Sim
    .does = aceitar
command-decline = Não
    .does = recusar
command-leave = Sair da sala
command-join = Entrar em uma sala
command-seat = Jogador
command-recent = Jogos recentes
command-new-series = Zerar o placar
command-open = Abrir
command-save = Salvar como
command-animation = Animação
command-language = Idioma
command-about = Sobre
asks-more = { $label }...
play-again = Jogar de novo
other-rounds = Outras rodadas
back = Voltar
forward = Avançar

## The list of keys

help-title = Como jogar
key-enter = Enter
key-escape = Esc
keys-cursor = setas, h j k l
    .does = mover o cursor
keys-play = Enter, Espaço
    .does = jogar no cursor
keys-digits = 0 a 9
    .does = jogar pelo número; acima de dez casas, com Enter
keys-number = um número
    .does = jogar essa casa ou carta
keys-typed-coordinates = h8, Enter
    .does = jogar pela letra da coluna e o número da linha
keys-coordinates = h8
    .does = jogar nessa coluna e linha
keys-pointer = ponteiro
    .does = apertar um botão antes que ele pule
keys-step = esquerda, direita
    .does = percorrer o jogo
keys-next-move = Enter
    .does = ver a próxima jogada
keys-control = Tab, setas
    .does = ir até um controle, ou mudá-lo
keys-press = Enter, Espaço
    .does = apertar um botão
keys-cancel = Esc
    .does = cancelar
form-arrows = Setas
    .does = Mover ou mudar
form-tab = Tab
    .does = Próximo
form-enter = Enter
    .does = Apertar

## The chooser and the other forms

chooser-title = Escolha um jogo
seat-title = Quem é { $name }?
against = Contra
against-clock = O relógio
someone-here = Outra pessoa
friends-device = Outro aparelho
strength = Nível
first-move = Quem começa
take-turns = Revezar
round = Rodada
cards = Cartas
deck = Baralho
players = Jogadores
name = Nome
person = Pessoa
more-options = Mais opções
fewer-options = Menos opções
columns = Colunas
rows = Linhas
win-length = Em linha
peek = Cartas à mostra
dodge = Espera do botão
seconds = s
player-name = Nome do jogador { $number }
player-kind = Quem é o jogador { $number }
move-player-up = Subir o jogador { $number }
    .label = Subir
move-player-down = Descer o jogador { $number }
    .label = Descer
remove-player = Tirar o jogador { $number }
    .label = Tirar
deck-path = Pasta ou lista do baralho
    .label = Local do baralho
    .placeholder = pasta ou lista
add-player = Adicionar jogador
your-pictures = Suas fotos...
your-list = Sua lista...
edit-deck = Mudar ou compartilhar...
type-list = Digitar ou colar...
play = Jogar
done = Pronto
close = Fechar
theme-light = Claro
theme-dark = Escuro
theme-contrast = Contraste
open-game-title = Abrir um jogo
save-game-title = Salvar este jogo
deck-folder-title = Escolha uma pasta de fotos
deck-list-title = Escolha uma lista
file-name = Arquivo
    .placeholder = nome ou caminho
parent-folder = Subir uma pasta
use-folder = Usar esta pasta
save-file = Salvar
in-folder = Na pasta { $folder }
folder-has-pictures =
    { $count ->
        [1] A pasta { $folder } tem { $count } imagem.
       *[other] A pasta { $folder } tem { $count } imagens.
    }
more-entries = Há mais que não aparecem: digite o caminho.
folder-named = Pasta { $name }
file-named = Arquivo { $name }
unfinished = Inacabados
finished = Terminados
no-recent-games = Os jogos que você jogar vão aparecer aqui.
game-with-players = { $game }: { $names }
after-moves =
    { $count ->
        [1] { $status } ({ $count } jogada)
       *[other] { $status } ({ $count } jogadas)
    }
resume-named = Retomar { $game }
replay-named = Rever { $game }
about-program = O ttt { $version } tem jogo da velha, gomoku, Memória e Pegue-me se puder.
about-licence = É software livre, sob a licença MIT. A fonte da janela é a Inter, sob a licença SIL Open Font.

## Rooms, in which several devices play one game

room-will-open-here = Jogar abre este computador a outros aparelhos da rede. Só entra quem tiver o link.
room-will-open = Jogar abre uma sala, com um link para compartilhar.
room-will-stay = Ao jogar, todos continuam nesta sala.
room-in-chooser = Você está em uma sala. Outro jogo pode tirar você dela.
room-opening = Abrindo a sala...
room-open-the-link = A outra pessoa abre este link em um navegador, ou o passa para ttt join.
    .too = O link também serve, em um navegador ou com ttt join.
room-no-page = A outra pessoa passa este link para ttt join. Um navegador não serve, pois falta a este ttt a página web.
room-loopback = Só este computador pode abri-lo. Para outros aparelhos, entre em uma rede e inicie o ttt com --lan.
copy-link = Copiar link
room-copied = Link copiado.
room-your-name = Seu nome
room-you-are = Você é { $name }.
free-seat = Liberar o lugar
room-player-away = { $name } (ausente)
room-player-missing = { $name } (falta)
room-paused = Há um lugar livre
room-stopped = O jogo parou
room-waiting-for =
    { $count ->
        [one] Falta uma pessoa entrar.
       *[other] Faltam { $count } pessoas entrarem.
    }
room-left =
    { $count ->
        [one] { $names } não está na sala. O link leva ao lugar livre.
       *[other] { $names } não estão na sala. O link leva a um lugar livre.
    }
room-away =
    { $count ->
        [one] { $names } está ausente.
       *[other] { $names } estão ausentes.
    }
room-disconnected = A sala não responde. Tentando de novo...
room-asks-undo = { $name } pede para desfazer uma jogada.
    .two = { $name } pede para desfazer duas jogadas: a última que fez e a sua, logo depois.
room-asks-new = { $name } pede para começar outro jogo.
room-wants-to-play-again = { $name } quer jogar de novo.
room-waiting-for-answer = Esperando uma resposta.
room-declined = { $name } disse não.
room-never-mind = Deixa para lá
room-code = Código { $code }
room-type-the-code = A outra pessoa acessa { $address }, escolhe Entrar em uma sala e digita o código.
join = Entrar
join-instead = Entrar em outra sala
join-how = Digite o código que aparece na outra tela.
join-code = Código ou link
    .placeholder = p. ex. 123 456
join-server = Endereço
    .placeholder = p. ex. 192.168.1.5:8080
join-looking = Procurando a sala...
room-has-your-seat = Você tem um lugar em uma sala. { $game }.
    .prompt = Você tem um lugar em uma sala. Para voltar, execute ttt resume.
back-to-room = Voltar para lá
back-to-room-of = Voltar para { $game }
another-player = Entrar como outra pessoa
back-or-another = Com Sim você volta para ele, e com Não entra como outra pessoa.
    .only = Com Sim você volta para ele.
room-not-new = Você voltou para a sua sala. Para abrir outra, saia desta primeiro.
room-game-kept = O jogo está no menu, em Jogos recentes.
room-leave-warning = Se você sair, a sala fecha e o jogo termina para todos.
room-left-for-here = Você saiu da sala. O jogo continua aqui.
room-play-here = Jogar aqui
room-elsewhere = Jogando em outra janela
room-sending = A caminho...
    .move = Sua jogada está a caminho...
room-forgotten = O servidor foi reiniciado. Esperando o anfitrião voltar...
room-awaits = A sala foi reaberta. Esperando { $names }.
room-went-back = As últimas jogadas se perderam quando o servidor foi reiniciado.
room-move-lost = Sua última jogada ainda estava a caminho.
room-stale = O jogo já tinha mudado, então isso não valeu
join-own-room = Esse é o código da sua própria sala: quem o digita é a outra pessoa
room-on-its-way = Espere a sala responder
room-not-your-turn = Não é a sua vez
room-seat-is-free = Espere todos entrarem
room-too-many-moves = Não cabem mais jogadas em uma sala: comece outro jogo
room-too-many-pictures = O servidor não tem espaço para algumas imagens, então os outros veem os nomes
room-needs-two = uma sala é para dois ou mais jogarem jogo da velha, gomoku ou Memória, sem --tier
room-without-computer = uma sala é para pessoas: tire o computador
room-too-small = em uma sala cabem { $players } jogadores e { $cards } cartas: não escolha mais que isso
room-closed = o anfitrião saiu e a sala foi fechada
room-expired = a sala foi fechada após muito tempo sem jogadas
no-such-room = essa sala não existe: confira o link ou peça outro
no-such-code = nenhuma sala tem esse código: confira-o ou peça outro
room-too-many-guesses = foram tentados códigos errados demais: espere um minuto ou use o link
room-reopening = a sala está esperando seus jogadores voltarem: tente de novo daqui a pouco
room-name-mistyped = o código ou o nome da sala está incompleto ou errado: digite-o inteiro ou copie o link todo
no-link = isso não é um link nem um código: informe o que o anfitrião vê, como 192.168.1.5:8080 123456
room-needs-server = um código precisa do endereço que o anfitrião vê, como 192.168.1.5:8080
game-is-in-room = este jogo está em andamento em uma sala: volte com ttt resume ou em Entrar em uma sala
room-full = a sala está cheia: peça ao anfitrião para liberar um lugar ou abrir outra
room-freed = o anfitrião cedeu o seu lugar: peça para ele liberar um ou abrir outra sala
room-replaced = seu lugar agora está em uso em outra janela: continue lá
room-busy = este servidor não abre mais salas: tente mais tarde ou use outro
room-other-protocol = o servidor tem outra versão do ttt: atualize a mais antiga ou recarregue a página
room-malformed = este aparelho e o servidor não se entenderam: abra outra sala
room-unreachable = a sala não responde: confira o link e a rede, e se o anfitrião ainda está lá
    .because = a sala não responde ({ $cause }): confira o link e a rede, e se o anfitrião ainda está lá
cannot-listen = não foi possível escutar em { $address } ({ $cause }): escolha outro endereço com --listen

## Decks

deck-of =
    { $count ->
        [one] { $count } par
       *[other] { $count } pares
    }
deck-presidents = Presidentes
deck-portraits = Quem é quem
deck-animals = Animais
deck-shapes = Formas
deck-sums = Somas
ordinal = { $number }º
two-terms = { $first } e { $second }
portrait = { $place } presidente
animal-bear = urso
animal-bee = abelha
animal-cat = gato
animal-cow = vaca
animal-crab = caranguejo
animal-dog = cachorro
animal-duck = pato
animal-elephant = elefante
animal-fish = peixe
animal-fox = raposa
animal-frog = sapo
animal-giraffe = girafa
animal-lion = leão
animal-monkey = macaco
animal-mouse = rato
animal-owl = coruja
animal-panda = panda
animal-penguin = pinguim
animal-pig = porco
animal-rabbit = coelho
animal-sheep = ovelha
animal-tiger = tigre
animal-turtle = tartaruga
animal-whale = baleia
shape-arrow = seta
shape-circle = círculo
shape-cloud = nuvem
shape-cross = cruz
shape-diamond = losango
shape-drop = gota
shape-flower = flor
shape-heart = coração
shape-hexagon = hexágono
shape-lightning = raio
shape-moon = lua
shape-oval = oval
shape-rectangle = retângulo
shape-ring = anel
shape-spiral = espiral
shape-square = quadrado
shape-star = estrela
shape-triangle = triângulo
left-out-files =
    { $count ->
        [one] { $count } arquivo ({ $kinds }) foi ignorado: para jogar com uma imagem, salve-a como JPEG ou PNG.
       *[other] { $count } arquivos ({ $kinds }) foram ignorados: para jogar com uma imagem, salve-a como JPEG ou PNG.
    }
shown-by-name = { $error }. As cartas mostram o nome dela no lugar.

## The player's own decks

own-deck-title = Seu baralho
own-deck-name = Nome do baralho
own-pictures = Minhas imagens
own-words = Minhas palavras
list-text = Um par por linha
    .placeholder = cachorro = dog
first-pairs =
    { $count ->
        [one] { $count } par:
       *[other] { $count } pares, que começam assim:
    }
separator = Separador
separator-tab = tabulação
separator-arrow = seta
separator-equals = sinal de igual
separator-bar = barra vertical
separator-slash = barra
separator-dash = traço
separator-semicolon = ponto e vírgula
separator-colon = dois-pontos
separator-comma = vírgula
separator-spaces = espaços
separator-none = nenhum
has-heading = A lista tem cabeçalho
first-column = Primeira carta
second-column = Segunda carta
use-deck = Usar o baralho
remove-deck = Tirar este baralho
    .on-disk = { $name } não será mais oferecido. Os arquivos ficam onde estão.
    .for-good = { $name } será apagado deste aparelho. Não dá para desfazer.
link-for-class = Um link leva estas palavras a uma turma. Elas vão no próprio link, e não chegam a nenhum servidor.
link-with-pictures = Um link não leva imagens, por isso este baralho não tem link.
link-too-long = Esta lista é longa demais para um link, onde cabem uns { $count } pares assim.
site = Endereço da página
    .placeholder = onde o ttt está na web
list-of-pairs =
    { $count ->
        [one] Foi lido { $count } par (separador: { $separator }): { $first }.
       *[other] Foram lidos { $count } pares (separador: { $separator }), começando por { $first }.
    }
list-of-singles =
    { $count ->
        [one] Foi lida { $count } linha como uma carta que sai duas vezes: { $first }.
       *[other] Foram lidas { $count } linhas, cada uma como uma carta que sai duas vezes, começando por { $first }.
    }
list-heading = O cabeçalho "{ $heading }" é ignorado.
list-columns = As cartas são as colunas { $first } e { $second } de { $count }.
list-code-page = O arquivo não é Unicode e é lido como { $name }: se houver letras erradas, salve como UTF-8.
list-first-sheet = Só a primeira aba, { $name }, é lida.
anki-without-html = Se essas notas têm imagens, exporte de novo do Anki com HTML.
list-lines =
    { $count ->
        [one] Linha { $line }: { $fate }.
       *[other] { $count } linhas, a partir da { $line }: { $fate }.
    }
line-has-no-pair = não há par, e nada é dado
line-has-more-cells = há mais células que nas outras, e nada é dado; ponha entre aspas a carta que tem o separador
line-has-long-card = há uma carta com mais de { $limit } caracteres, e nada é dado
line-is-comment = um # no começo marca um comentário, e nada é dado
line-is-joined = o texto é juntado à carta de cima
line-is-dealt-twice = só há uma carta, que sai duas vezes
line-repeats = repete-se uma carta anterior, e as duas nunca saem juntas

## For screen readers

spoken-cell = Casa { $name }, linha { $row }, coluna { $column }: { $states }
spoken-card = Carta { $name }, linha { $row }, coluna { $column }: { $states }
state-empty = vazia
state-winning = vencedora
state-hinted = sugerida
state-on-its-way = a caminho
state-face-down = virada para baixo
state-matched = par achado
state-matched-by = par achado ({ $name })
spoken-seat = { $name }, pontos: { $score }
spoken-seat-to-move = { $name }, pontos: { $score }, é a vez de jogar
spoken-button = Botão { $number }
spoken-less = { $name }, agora { $value }: menos
spoken-more = { $name }, agora { $value }: mais
spoken-qr-code = O link como código QR

## The prompt and the terminal

cell-numbers = Números
winning-cells = Casas vencedoras: { $cells }
ask-for-move = Digite sua jogada:
offer-review = Digite revisar para ver onde o jogo desandou.
ask-in-review = Enter para avançar, revisar (outro erro), retentar (jogar daqui) ou sair:
ask-for-step = Enter para a próxima jogada, ou desfazer, ou sair:
ask-to-agree = Você aceita? (s/n)
ask-to-play-again = Jogar de novo? (s/n)
    .yes = sim
    .no = não
more-rows =
    { $count ->
        [one] mais { $count } linha
       *[other] mais { $count } linhas
    }
more-room = Mais espaço, por favor

## The web page, before the game is on it

page-loading = Carregando…
page-bad-address = Não dá para jogar com este link: { $error }.
page-without-options = Jogar sem o link
page-no-webgl = Esta página precisa de WebGL, que este navegador não tem ou desligou. Ligue a aceleração gráfica ou tente outro navegador.
page-old-browser = Este navegador é antigo demais para a página, ou está com o WebAssembly desligado. É preciso Safari ou iOS 16, Chrome 97 ou Firefox 114, ou mais novo.
page-failed = O jogo parou ou não pôde ser carregado. Carregue a página de novo, e seu jogo estará como você deixou.

## Errors in options, without a capital or a full stop

option-file = um ARQUIVO
option-does-not-fit = { $option } não serve para { $mode }: é para { $fits }
bad-option = { $option }: { $cause }
vs-with-more-seats = com --vs, um só --player pode dar seu nome; para mais lugares use apenas --player
more-than-two-seats = o jogo da velha tem dois lugares: use --player no máximo duas vezes
too-many-players = Memória tem no máximo { $limit } jogadores
tier-with-computer = com --tier o computador não joga: tire uma das duas opções
tier-with-other-board = --tier é sempre 3x3: tire --size e --win
tier-with-other-players =
    { $count ->
        [one] este grau é para uma pessoa: use --player no máximo uma vez
       *[other] este grau é para { $count } pessoas: use --player no máximo { $count } vezes
    }
needs-pointer = Pega-pega precisa de um ponteiro, e aqui não há: jogue com --frontend gui ou --frontend tui
replay-needs-file = replay precisa do ARQUIVO de um jogo salvo
not-one-of = escolha entre { $words }
not-a-whole-number = escreva um número inteiro
not-a-delay = escreva um número de milissegundos até { $limit }
unknown-tier = escolha o grau c, b, a ou a+
unknown-level = escolha o nível easy, medium, hard ou perfect
short-student-id = um número de matrícula precisa de pelo menos quatro dígitos
long-name = um nome tem no máximo { $limit } caracteres

## Errors in files, in the same way

in-file = { $path }: { $error }
in-line = { $path }, linha { $line }: { $error }
system-error =
    { $kind ->
        [missing] esse arquivo não existe
        [forbidden] não há permissão
        [full] o disco está cheio
       *[other] { $cause }
    }
file-too-large = o arquivo passa do limite de { $limit } MB
no-such-folder = essa pasta não existe
not-a-plain-file = não é um arquivo comum
not-a-save = não é um jogo salvo, e não será sobrescrito: escolha outro nome
save-of-exercise = é um grau do exercício: abra-o com ttt resume ARQUIVO
newer-format = o formato { $found } é de um ttt mais novo, e este lê o formato { $known }: atualize o ttt
damaged = danificado, ou não escrito pelo ttt ({ $cause }): conserte-o ou tire-o daí
no-such-deck = essa pasta ou lista não existe
one-picture = uma imagem só não é um baralho: indique a pasta dela, ou uma lista
no-pictures = a pasta não tem imagens PNG, JPEG, GIF, BMP nem WebP
too-many-files = a pasta e as subpastas têm mais de { $limit } arquivos: escolha uma menor
not-plain-text = não é um arquivo de texto simples: salve a lista como texto ou CSV, em UTF-8
empty-list = a lista está vazia: escreva uma imagem ou palavra em cada linha
deck-removed = um baralho que não está neste aparelho
link-damaged = a lista de palavras está cortada ou danificada: peça o link inteiro
picture-in-typed-list = uma lista digitada não mostra a imagem { $path }: salve a lista num arquivo ao lado dela
workbook-too-large = a planilha contém mais de { $limit } MB: salve só a lista, como CSV
workbook-unreadable = esta planilha está danificada ou tem senha: salve de novo sem senha, como .xlsx ou CSV
anki-package = o ttt não lê pacotes do Anki: no Anki, escolha Arquivo, Exportar e depois Notas em texto simples
open-quote = há aspas sem fechar: feche-as ou tire-as
no-such-picture = a imagem { $path } não existe: o caminho deve partir da pasta da lista
picture-not-picked = falta a imagem { $path }: escolha a lista junto com as imagens
unknown-picture-format = o ttt não consegue mostrar { $path }: salve-a como JPEG ou PNG
too-many-entries = um baralho tem no máximo { $limit } pares: tire alguns
too-few-entries = faltam pares: { $cause }
error-with-remark = { $error }. { $remark }
duplicate = “{ $name }” repete a linha { $first }: tire ou mude uma das duas
picture-missing = a imagem não foi encontrada
picture-broken = a imagem está danificada ({ $cause })
picture-too-large = a imagem passa do limite de { $limit } megapixels
not-utf8 = o texto não é UTF-8
cut-short = o arquivo está cortado
format-zero = não existe o formato 0
unknown-game = jogo desconhecido `{ $word }`
out-of-range = { $field } deve ir de { $least } a { $most }
deal-does-not-fit = a distribuição não bate com a lista de cartas
move-out-of-time = os ms da jogada { $number } devem ir de { $least } a { $most }
illegal-move = a jogada { $number } é inválida: { $cause }
illegal-undone-move = uma jogada desfeita é inválida: { $cause }

## Errors that end the program, in the same way

nothing-to-resume = não há jogo inacabado: comece um, ou indique um ARQUIVO
cannot-save-here = { $path }: não é possível salvar aqui: { $error }
will-not-overwrite = { $error }; ele não será sobrescrito
moves-not-saved = as últimas jogadas não foram salvas: { $error }
input-ended = a entrada acabou antes do jogo
computer-cannot-move = a busca do computador falhou, e ele não pode jogar
terminal-not-capable = é preciso um terminal que mova o cursor: jogue com ttt-cli ou --frontend cli
terminal-closed = o terminal foi fechado
internal-error = interrompido pelo erro interno acima
no-display = não há tela para abrir uma janela: jogue no terminal com ttt --frontend tui
missing-library = uma janela precisa da biblioteca { $library }: instale-a (no Debian, { $package }), ou jogue no terminal com ttt --frontend tui
display-is-silent = a tela não responde: confira { $variable }, ou jogue no terminal com ttt --frontend tui
no-opengl = uma janela precisa de OpenGL: instale um driver (no Debian, libgl1-mesa-dri), ou jogue no terminal com ttt --frontend tui
