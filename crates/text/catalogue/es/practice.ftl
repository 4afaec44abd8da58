figures = Cifras
    .shown = Junto al tablero
figure-pace = Piezas por segundo
    .short = PIEZAS/S
figure-keys = Teclas por pieza
    .short = TECLAS/PIEZA
figure-faults = Fallos de finesse
    .short = FALLOS
figure-attack-rate = Ataque por minuto
    .short = ATAQUE/MIN
figure-worth = Puntos por línea
    .short = PUNTOS/LÍNEA
figure-against = Ritmo frente a tu récord
    .hint = En verde mientras vas por delante: en segundos si es una carrera y, si no, en puntos.
    .best = VS RÉCORD
    .ghost = VS FANTASMA
fault-sound = Sonido al fallar
restart-on-fault = Reiniciar al fallar
    .hint = En partidas individuales, pero no en Práctica.
    .done = Esa pieza llevó pulsaciones de más, así que la partida se reinició.
charge-in-countdown = Cargar en la cuenta atrás
    .hint = El DAS se carga si mantienes una dirección durante la cuenta atrás.
hold-to-restart = Mantén para reiniciar
    .hint = Al jugar, hay que mantener Reiniciar medio segundo.

splits = Tramos
    .best = Tramos, frente a tu récord
    .ghost = Tramos, frente al fantasma
clears = Limpiezas
    .plain =
        { $rows ->
            [1] Simples
            [2] Dobles
            [3] Triples
            [4] Quads
           *[other] { $rows } filas
        }
    .mini =
        { $rows ->
            [1] Mini spins simples
            [2] Mini spins dobles
           *[other] Mini spins de { $rows } filas
        }
    .spin =
        { $rows ->
            [1] Spins simples
            [2] Spins dobles
            [3] Spins triples
           *[other] Spins de { $rows } filas
        }
    .through-block = De todas ellas, con bloques
    .perfect = Perfect clears
    .blocks = Bloques
same-pieces = Mismas piezas
    .hint = Repite esta semilla. Cuenta como ayuda, así que no marca récords ni da oro.
seed = Semilla
    .example = Piezas nuevas cada vez
    .hint = Un número que da siempre las mismas piezas. Cuenta como ayuda, así que no marca récords ni da oro.
    .mistake = Una semilla es un número entero, como 2027.
    .chosen = Todos los modos y Práctica usan la semilla { $seed } hasta que la borres en Opciones o salgas de esta página.
    .used = Semilla { $seed }
    .copy = Copiar semilla

replay-tools = Más
    .hint = Compite con ella o compártela.
    .title = Esta repetición
    .seat = Tablero
    .share = Enviar
race-ghost = Retar al fantasma
    .detail = Las mismas piezas, con esta partida junto a la tuya.
copy-replay = Copiar en texto
    .hint = La repetición entera, para pegarla en un chat. Se abre con Ctrl+V en la Biblioteca.
    .done = Se copiaron { $count } caracteres.
    .too-long = Esta partida es demasiado larga para un chat. Envía su archivo; la Biblioteca te lo muestra.
copy-link = Copiar enlace
    .hint = Cualquiera podrá ver la repetición en un navegador, sin instalar nada.
copy-pages = Copiar como fumen
    .hint = Una página por pieza, de la primera a la última indicadas arriba.
stretch-first = Fumen desde la pieza
    .hint = El visor está en la pieza { $number }.
stretch-last = Hasta la

review = Análisis
    .hint = El bot repasa la partida y señala las jugadas que más costaron.
    .working = El bot está analizando la partida… { $percent }%
    .sound = De { $count } { $count ->
            [one] jugada evaluada
           *[other] jugadas evaluadas
        }, el { $percent }% estuvo a la altura del bot.
    .faults =
        { $count } { $count ->
            [one] pieza llevó
           *[other] piezas llevaron
        } pulsaciones de más. Puedes practicarlo en Ejercicios.
    .pieces = Reserva: { $hold }. Sig.: { $next }
    .choose = En rojo, tu jugada; en blanco, la del bot. Vuelve a elegirla para intentarlo desde ahí.
    .short = La partida es demasiado corta para analizarla.
    .none = Ninguna jugada costó mucho. Bien jugado.
    .move = Pieza { $number }, en { $time }
    .blunder = Grave
    .mistake = Error
    .slip = Leve
    .legend = En rojo, tu jugada; en blanco, la del bot.
    .places = Rojo: tu jugada. Blanco: el bot
    .holds = Blanco: el bot, tras reservar
    .try = Reintentar desde aquí
    .watch = Verla
harm =
    .ends = Acabó con la partida.
    .block = Arruinó un bloque al que le faltaba una pieza.
    .covers =
        Tapó { $count } { $count ->
            [one] celda vacía
           *[other] celdas vacías
        }.
    .misses =
        La jugada del bot limpia { $count } { $count ->
            [one] fila
           *[other] filas
        }.
    .shape = La jugada del bot va mejor con las próximas piezas.

drills = Ejercicios
    .hint = Finesse, aperturas y tus tableros guardados.
    .keys = { $help } cambia esa opción, { $restart } reinicia y { $pause } pausa.
finesse = Finesse
    .detail = Cada posición con el mínimo de pulsaciones, en { $rules }.
    .fault = Un fallo es una pieza con más movimientos y giros de los que necesita para caer recta. Mantener una dirección hasta la pared es una pulsación. No se evalúan los spins ni las piezas metidas de lado.
    .help = Ver siempre las teclas
    .task = Suéltala en el contorno con el mínimo de pulsaciones.
    .to-wall = { $direction }, hasta la pared
    .too-many =
        { $count ->
            [0] Lugar correcto, pero basta con soltarla.
            [one] Lugar correcto, pero basta una pulsación.
           *[other] Lugar correcto, pero bastan { $count } pulsaciones.
        }
    .misplaced = Ahí no. Repite esa pieza.
    .right = Aciertos
    .streak = Seguidos
    .left = Faltan, con repasos
openers = Aperturas
opener = Apertura
    .help = Ver el contorno
    .step = Pieza { $number } de { $count }
    .hold = Primero reserva, con { $key }.
    .done =
        { $misses ->
            [0] Sin un solo error.
            [one] Hecho, con un error.
           *[other] Hecho, con { $misses } errores.
        }
    .runs = Sin errores
    .last = Último
    .best = Mejor sin errores
opener-gold = Oro con cuatro T
opener-spin = T-spin doble en una bolsa
opener-perfect = La base del perfect clear
opener-none = no hay nada que ensayar desde esta página: no coloca ninguna pieza y su tablero no está hecho de piezas enteras que se puedan soltar
drill-opener = Ensayar
    .hint = Coloca estas piezas en orden desde esta página, una y otra vez.

fumen = Fumen
fumen-page = Pág.
    .hint = Re Pág, Av Pág, LB y RB también pasan la página.
    .last = Anterior
    .next = Siguiente
    .number = Página { $number }
fumen-floats = Esta pieza no se fija.
fumen-rises = Tras esta página sube una fila.
fumen-waits = Una fila espera bajo el suelo.
fumen-mirrors = Tras esta página, el tablero se refleja.
play-from-page = Jugar desde aquí
use-page = Usar esta página

saved-boards = Tus tableros
    .detail = Los que guardaste en el editor de tableros.
    .open = Guardar o cargar tablero
    .hint = Guarda con un nombre el tablero, la cola y la reserva.
    .usual = Tablero { $number }
    .save = Guardar tablero
    .none = Aún no hay tableros. En Práctica, pausa y elige Editar tablero para crear uno y guardarlo.
    .full = Ya hay { $count } tableros. Borra uno primero.
board-saved = Se guardó “{ $name }”.
board-too-large = este tablero y sus reglas son demasiado grandes para guardarlos
ask-replace-board = ¿Reemplazar el tablero?
    .text = Ya hay un tablero con este nombre.
    .no = Conservar
    .yes = Reemplazar
ask-delete-board = ¿Borrar el tablero?
    .text = Se borrará su archivo.
    .no = Conservar
    .yes = Borrar

games = Partidas
    .none = Aún no hay partidas. Las que juegues se guardarán aquí.
    .count =
        { $shown } { $count ->
            [one] partida
           *[other] partidas
        }{ $hidden ->
            [0] {""}
            [one] , más una salida en falso oculta
           *[other] , más { $hidden } salidas en falso ocultas
        }
    .reading = Leyendo { $count } más…
    .hint = Elige una partida para verla o pulsa Supr para borrarla.
    .drop = Elige una partida para verla o pulsa Supr para borrarla. También puedes arrastrar una repetición a esta ventana.
sieve-show = Ver
    .games = Partidas
    .starred = Favoritas
    .finished = Terminadas
    .everything = Con salidas en falso
    .deleted = Borradas
sieve-mode = Modo
    .any = Todo
    .challenges = Retos
sieve-order =
    .oldest = Más antiguas
    .longest = Más largas
sieve-search = Buscar
    .example = Nombre, reglas o fecha
star = Favorita
unstar = Quitar de favoritas
game-details = Esta partida
    .hint = Ponle nombre, analízala, compite con ella, cópiala, bórrala o mírala en su carpeta.
    .example = Algo para recordarla
    .tools = Analizar, retar, copiar
    .delete = Una partida borrada se puede recuperar. Su resultado y su oro se conservan.
show-in-folder = Ver en la carpeta
download = Descargar
folder-not-shown = no se pudo mostrar { $path }
restore-game = Recuperar
game-deleted = Se borró “{ $title }”.
game-restored = Se recuperó “{ $title }”.
undo-delete = Deshacer
empty-deleted = Borrar todas para siempre
ask-empty-deleted = ¿Borrarlas para siempre?
    .text = Se eliminarán las repeticiones de todas las partidas borradas y no podrás recuperarlas. Tus récords y tu oro se conservan.
    .no = Conservar
    .yes = Borrar para siempre
replay-in-the-way = La repetición no se movió porque hay otra en { $path }.
paste-replay = Pegar repetición
    .hint = Abre una repetición copiada en texto y la guarda aquí. También con Ctrl+V.
replay-pasted = Pegada
replay-pace = { $pace } piezas por segundo
