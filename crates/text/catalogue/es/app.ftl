### A machine translation into neutral Spanish, with tú.
### hold = reserva, next = siguiente, soft drop = caída suave, hard drop = caída rápida, drop = posar,
### lock = fijar, clear = limpiar, ghost = fantasma, garbage = basura, top out = llegar al tope,
### field, board = tablero, queue = cola, fuse = fusionar, cast = forjar, snack = galleta, cake = pastel,
### squish = escurrir, handling = manejo, rule set = reglamento, game = partida, match = encuentro,
### seat = puesto, replay = repetición, challenge = reto, drill = ejercicio, opener = apertura.
### As in English: T-spin, spin, kick, back-to-back, combo, perfect clear, finesse, fumen, DAS, ARR, relay.

mode-marathon = Maratón
    .goal = Juega hasta llegar al tope
mode-ultra = Ultra
    .goal = 150 líneas a contrarreloj
mode-sprint = Sprint
    .goal = Suma puntos en 3 minutos
mode-death = Muerte
    .goal = Gravedad ×3, fijado inmediato
mode-40-lines = 40 líneas
    .goal = 40 líneas a contrarreloj
mode-dig = Cavar
    .goal = Cava 20 filas a contrarreloj
rules-squares =
    .title = Cuadrados
    .description = Forma un cuadrado de 4×4 con cuatro piezas y se fusionarán en oro o plata.
rules-boxes =
    .title = Cajas
    .description = Hornea cajas de galletas y pasteles con pentominós y mantén el combo.
rules-modern =
    .title = Moderno
    .description = Bolsas de siete piezas, T-spins, back-to-backs, combos y perfect clears.
sentence = { $text }.
date = { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    } { $year }, { $time }

key-Left = ←
key-Right = →
key-Up = ↑
key-Down = ↓
key-Escape = Esc
key-ShiftLeft = Mayús izq
key-ShiftRight = Mayús der
key-ControlLeft = Ctrl izq
key-ControlRight = Ctrl der
key-AltLeft = Alt izq
key-AltRight = Alt der
key-Space = Espacio
key-Enter = Enter
key-Tab = Tab
key-Backspace = Retroceso
key-CapsLock = Bloq Mayús
key-SuperLeft = Súper izq
key-SuperRight = Súper der
key-ContextMenu = Menú
key-Insert = Insert
key-Delete = Supr
key-Home = Inicio
key-End = Fin
key-PageUp = Re Pág
key-PageDown = Av Pág
key-PrintScreen = Impr Pant
key-ScrollLock = Bloq Despl
key-Pause = Pausa
key-NumLock = Bloq Num
key-Convert = Convertir
key-NonConvert = No convertir
key-KanaMode = Kana
key-Add = +
key-Subtract = -
key-Multiply = *
key-Divide = /
key-Decimal = Decimal

pad-South = A
pad-East = B
pad-West = X
pad-North = Y
pad-LeftBumper = LB
pad-RightBumper = RB
pad-LeftTrigger = LT
pad-RightTrigger = RT
pad-Select = Select
pad-Start = Start
pad-LeftThumb = L3
pad-RightThumb = R3
pad-DpadLeft = ←
pad-DpadRight = →
pad-DpadDown = ↓
pad-DpadUp = ↑
pad-StickLeft = Stick ←
pad-StickRight = Stick →
pad-StickDown = Stick ↓
pad-StickUp = Stick ↑

binding-replaces = Elige y pulsa el nuevo control. Supr lo quita.
binding-add = Añadir otro para { $control }
binding-clear = Liberar { $control }
ask-preset-default = ¿Restablecer los controles?
    .text = Se reemplazarán tus controles de este dispositivo.
    .no = Conservar
    .yes = Reemplazar
ask-preset-modern = ¿Usar las teclas modernas?
    .text = Se reemplazarán tus teclas.
    .no = Conservar
    .yes = Reemplazar
binding-swap = { $button } está en uso
    .move = Moverlo aquí
    .swap = Intercambiar
    .text = { $button } ya sirve para { $rival }. Lo elegiste para { $control }.
    .both = Usar para ambos
binding-conflict = { $button } también es { $control }
binding-taken = { $button } también es del otro jugador
none = Nada
preset-default = Esquema original
preset-classic = Esquema clásico
    .hint = Espacio posa la pieza sin fijarla y H la reserva.
preset-modern = Esquema moderno
    .hint = Espacio es la caída rápida y C, la reserva.
binding-press = { $kind ->
        [button] Pulsa un botón… { $seconds }
       *[key] Pulsa una tecla o Esc
    }

ask-clear-board = ¿Vaciar el tablero?
    .text = Se borrarán todas las celdas.
    .no = Conservar
    .yes = Vaciar
ask-discard-board = ¿Descartar los cambios?
    .text = El tablero volverá a como estaba.
    .no = Seguir editando
    .yes = Descartar
brush-erase = Borrar
brush = Elige un color y arrastra por el tablero. El botón derecho borra. Las celdas que forman una pieza entera se unen.
    .hint = Pintar con: { $brush }
editor-paint = Pintar
editor-pieces = Cola
editor-share = Guardar, enviar
editor-undo = También sirven Ctrl+Z y Ctrl+Y.
paint-by-keys = Pintar con teclas
clear-board = Vaciar tablero
no-gravity = Sin gravedad
copy-fumen = Copiar fumen
fumen-not-copied = No se copió: { $cause }.
paste-fumen = Pegar fumen
    .hint = Toma un fumen del portapapeles, solo o en un enlace. También con Ctrl+V.
    .detail = Recorre sus páginas, juega o ensáyalo. También con Ctrl+V.
cancel = Cancelar
queue = Cada botón añade su pieza a la cola.
    .random = Al azar
    .then-random = { $pieces } y luego al azar
remove-last = Quitar última
clear-queue = Vaciar cola
held-piece = Reserva
    .none = Vacía
fumen-not-pasted = No se pegó: { $cause }.
fumen-both = { $first }, y { $second }
painting = Pintando
    .help = Muévete con las flechas. Enter o A llena una celda vacía y vacía una llena. Esc o B vuelve a las herramientas.
done = Listo
fumen-copied = { $losses ->
        [none] Copiado.
       *[other] Copiado, pero { $losses }.
    }
fumen-pasted = { $losses ->
        [none] Pegado.
       *[other] Pegado, pero { $losses }.
    }

stand-in-name = Bot · nivel { $level }
match-differs = La partida de { $name } difiere de la tuya en { $time }, así que el resultado no vale. La repetición se conserva.
match-cut-off = Se perdió la conexión, y quien esté al otro lado puede tener otro resultado.
chat-line = { $name }: { $text }
reach-unknown = Buscando un acceso desde el exterior…
reach-internet = { $room ->
        [private] Tus amigos pueden unirse desde cualquier lugar con la invitación.
       *[open] Tus amigos pueden unirse desde cualquier lugar con la invitación o en { $address }.
    }
reach-relay = Tus amigos pueden unirse desde cualquier lugar con la invitación, gracias al relay.
reach-relay-silent = El relay no responde. { $reach }
reach-ipv6 = { $room ->
        [private] Tus amigos con IPv6 pueden unirse con la invitación, si tu router lo permite.
       *[open] Tus amigos con IPv6 pueden unirse con la invitación o en { $address }, si tu router lo permite.
    }
reach-local-network = Esta sala no es accesible desde el exterior. { $room ->
        [private] Desde tu red se puede entrar con la invitación.
       *[open] Desde tu red se puede entrar con la invitación o en { $address }.
    }
reach-loopback = { $room ->
        [private] Solo este PC puede unirse con la invitación.
       *[open] Solo este PC puede unirse, con la invitación o en { $address }.
    }

lesson-move = Mover y soltar
    .text = Lleva la pieza sobre el contorno blanco con [{ $left }] y [{ $right }], y pulsa [{ $hard_drop }] para soltarla y fijarla.
    .moral = Cuatro piezas que llenan un cuadrado de 4×4 se fusionan. Si las mezclas, dan plata.
lesson-turn = Girar
    .text = Gira cada pieza con [{ $cw }] o [{ $ccw }] hasta que coincida con el contorno. Luego suéltala con [{ $hard_drop }].
    .moral = Cuatro piezas iguales dan oro, que vale el doble que la plata.
lesson-tuck = Meter
    .text = [{ $soft_drop }] baja la pieza despacio. [{ $drop }] la posa sin fijarla, así que aún puedes deslizarla. Pósala junto al hueco, métela con [{ $left }] y fíjala con [{ $hard_drop }].
    .moral = Una pieza posada espera un momento antes de fijarse.
lesson-hold = Reserva
    .text = Esta pieza no encaja. Resérvala con [{ $hold }] y usa la siguiente.
    .moral = La pieza reservada vuelve cuando reservas otra. Guarda una para el cuadrado que la necesite.
lesson-cut = Pieza cortada
    .text = Suelta esta pieza en el hueco para limpiar la fila y mira lo que queda de ella.
    .moral = Una pieza cortada al limpiar se agrieta y ya no se fusiona. Termina el cuadrado antes de limpiar sus filas.
lesson-gold = Forjar oro
    .text = Ahora, un cuadrado entero con cuatro T. [{ $flip }] voltea la pieza.
    .moral = Un cuadrado aún no da puntos. Los da cuando limpias sus filas.
lesson-cash-in = A cobrar
    .text = Cada fila da 1 punto, más 10 si tiene oro o 5 si tiene plata. Cuatro filas a la vez suman 1. Pon de pie la pieza larga y suéltala en el hueco.
    .moral = 4 + 1 + 40 = 45 puntos, frente a 5 por las mismas filas sin oro. Ahora, ¡a hacer fortuna!
lesson-snack = Una galleta
    .text = En Cajas, las piezas que llenan un rectángulo de 3×3, 3×4 o 3×5 se fusionan. Suelta esta sobre su pareja con [{ $hard_drop }].
    .moral = Las piezas de un mismo color forman una galleta.
lesson-squish = Escurrir
    .text = Una pieza posada puede escurrirse por un hueco. Llévala sobre el contorno, pósala con [{ $drop }], escúrrela con [{ $soft_drop }] y fíjala con [{ $hard_drop }].
    .moral = Una pieza se escurre si una de sus celdas tiene vía libre hacia abajo.
lesson-cake = Un pastel
    .text = Al mezclar colores sale un pastel, que vale el doble que una galleta, y las cajas anchas valen más. Termina el pastel y limpia sus filas. Gira con [{ $cw }] o [{ $ccw }].
    .moral = Limpiar filas seguidas crea un combo de hasta 20 por fila. Fusionar lo mantiene vivo.

setting-width = Ancho
    .hint = Columnas del tablero.
setting-height = Alto
    .hint = Filas visibles del tablero.
setting-hidden_rows = Filas ocultas
    .hint = Filas sobre el tablero, donde aparecen las piezas.
setting-randomizer = Reparto
    .hint = Uniforme sortea cada pieza. Bolsa reparte una de cada tipo y vuelve a barajar.
setting-previews = Siguientes
    .hint = Cuántas de las próximas piezas se muestran.
setting-rotation = Kicks
    .hint = Adónde puede desplazarse una pieza si su giro está bloqueado.
setting-spawn = Entrada
    .hint = Turbo busca espacio cerca. Fija prueba un solo lugar.
setting-lock_delay = Retardo fijado
    .hint = Cuánto puede estar posada una pieza antes de fijarse.
setting-lock_resets = Reinicios
    .hint = Cuántas veces un movimiento puede reiniciar el retardo de fijado.
setting-floor_kicks = Kicks de suelo
    .hint = Cuántas veces un giro puede elevar una pieza.
setting-squish = Escurrir
    .hint = La caída suave escurre por un hueco una pieza posada.
setting-avalanche = Avalancha
    .hint = Un spin que llena una fila derrumba todo lo que hay debajo.
setting-gravity = Gravedad
    .hint = Una velocidad fija en filas por segundo, o la curva que sube al jugar.
setting-min_soft_drop = Caída suave mínima
    .hint = Velocidad mínima de la caída suave, incluso sin gravedad. 0 la desactiva.
setting-das = Retardo lateral (DAS)
    .hint = La espera antes de que se repita una dirección mantenida.
setting-arr = Repetición lateral (ARR)
    .hint = El tiempo entre repeticiones. Con 0, la pieza va hasta la pared.
setting-soft_drop_factor = Vel. de caída suave
    .hint = Por cuánto multiplica la gravedad la caída suave.
setting-edge_spawn = Entrar al lado
    .hint = Cuándo una dirección mantenida hace que la siguiente pieza aparezca en ese borde.
setting-overhold_guard = Seguro de arrastre
    .hint = Cuánto ignora una pieza nueva la dirección o caída suave que sigas pulsando. 0 lo desactiva.
setting-drop_guard = Seguro de doble caída
    .hint = Cuánto se ignora la caída rápida después de que una pieza se fije sola. 0 lo desactiva.
setting-soft_drop_first = Caída suave primero
    .hint = La caída suave mantenida va antes que el movimiento lateral: la pieza cae en el hueco por el que pase.
value-uniform = Uniforme
value-bag = Bolsa
value-turbo = Turbo
value-fixed = Fija
value-charged = Cargada
value-held = Pulsada
value-off = No
value-unlimited = Sin límite
value-curve = Curva
value-instant = Inmediata
value-srs = SRS
value-srs-plus = SRS+

skip-lesson = Saltar lección
    .hint = { $key } sale del tutorial.
lesson-count = Lección { $number } de { $count }
lesson-missed = Casi. Apunta al contorno blanco.
tutorial-finish = Jugar de verdad
tutorial-next = Sigue
tutorial = Tutorial
    .offer = ¿Primera vez? El tutorial dura tres minutos.
ask-leave-tutorial = ¿Salir del tutorial?
    .text = La próxima vez empezará por la primera lección.
    .no = No
    .yes = Salir

records = Récords
    .hint = Elige un resultado para ver su repetición.
    .none = Aún no hay resultados. Termina una partida y aparecerá aquí.
records-order = Orden
records-best = Mejores
records-history = Más recientes
records-game = Juego
    .hint = Las partidas con reglas cambiadas, semilla elegida o jugadas deshechas van aparte.
records-custom = { $rules } ({ $number ->
        [1] variante
       *[other] variante { $number }
    })
count-points = { $score } puntos
count-blocks = { $block } ×{ $count }
count-lines = { $count } { $count ->
        [one] línea
       *[other] líneas
    }

replay-unfinished = sin terminar
count-players = { $count } jugadores
replay-won = ganó { $name }
replay-drawn = empate
replay-topped-out = llegó al tope
replay-changed = cambios: { $settings }

say-hello = Hola
say-good-game = Bien jugado
say-one-moment = Un momento
say = Chat
    .example = Escribe y pulsa Enter
    .too-fast = Espera un momento antes de escribir más.

public-relay = Relay público
connection = Conexión
    .note = Las partidas van directo de jugador a jugador. Si no eliges un relay, no se contacta con terceros.
    .hint = Detección, router y relay.
discovery = Detección
    .hint = Muestra las salas abiertas de tu red y anuncia en ella la tuya.
port-mapping = Abrir puertos
    .hint = Pide a tu router que deje entrar a tus amigos mientras estás en una sala.
port = Puerto
    .example = { $port } si está libre
    .hint = El puerto UDP de las salas que abras.
    .mistake = Un puerto es un número hasta 65535.
public-address = Dirección pública
    .hint = La dirección de tu router, si redirigiste el puerto a mano. Se incluye en tus invitaciones.
    .mistake = Una dirección es como 203.0.113.5, sin puerto.
    .private = Esa dirección no es de Internet. La correcta está en la página de estado de tu router.
relay = Relay propio
    .hint = La URL de un relay de iroh, en vez de los públicos. Ve quién juega con quién, pero no a qué.

ask-give-up = ¿Te rindes?
    .text = Seguirás en la sala y verás el resto.
    .no = Seguir jugando
    .yes = Rendirse
waiting-for-others = Esperando a los demás…
waiting-to-forfeit = Esperando a { $names } · abandono en { $seconds } s
watching = Observando · { $key } abre el menú
match-goes-on = El encuentro continúa
back-to-match = Volver al encuentro
to-room = Ir a la sala
give-up = Rendirse
rematch = Revancha
    .hint = Te marca como listo y vuelve a la sala.

room-has-relay = La sala tiene un relay
start-anyway = Empezar ya
    .hint = Empieza la ronda ahora. Quien no esté listo la observará.
ask-leave-room = ¿Salir de la sala?
    .text = La sala seguirá sin ti.
    .no = No
    .yes = Salir
private-room = Sala privada
room = Sala
inviting = Invitar amigos
not-ready = No listo
ready = Listo
copy-invite = Copiar invitación
    .done = La invitación está en el portapapeles. Envíala a tus amigos.
    .hint = Sirve aunque te vayas, si se quedan amigos que estaban aquí cuando la copiaste.
    .early = Copiada, pero aún se busca un acceso desde el exterior. Vuelve a copiarla en un momento.
watch-match = Ver
last-match = Resultado
remove = Expulsar…
    .title = Expulsar jugador
    .private = Las invitaciones anteriores dejarán de servir.
    .open = Podrá volver. Solo una sala privada impide entrar.
nobody = Nadie
hand-over = Ceder…
    .title = Ceder el liderazgo
    .text = El líder fija las reglas y puede empezar una ronda o expulsar a un jugador.
use-public-relay = Usar un relay público
    .sees = Un relay público, de n0.computer, conecta a los amigos que no logran entrar: ve tu dirección y con quién juegas, pero nunca la partida ni el chat.
    .hint = Se recordará. Puedes desactivarlo en Conexión.
    .done = Tu invitación cambió: vuelve a copiarla. El relay seguirá activo hasta que lo desactives en Conexión.
use-relay = Usar este relay
    .sees = El relay de { $url } vería tu dirección y con quién juegas, pero nunca la partida ni el chat.
    .hint = Solo para esta sala.
room-tabs = Página de la sala
room-terms = Reglas
room-options = Opciones
room-seat = Tu puesto
    .note = Conservas tu propio manejo. Los bots se unen al equipo más pequeño.
room-tally = Tanteo
tally-matches = Encuentros
tally-rounds = Rondas
sit-out = No jugar
    .hint = Solo observas y nadie te espera.
joining = Entrando
    .text = Llamando a la puerta…
no-room = Fuera de la sala

rejoin = Volver
    .hint = Vuelve a la sala en la que estabas al cerrarse el juego. Tus victorias siguen a tu nombre.
your-name = Tu nombre
    .example = Lo que ven los demás
open-room = Abrir una sala
    .hint = Puede entrar cualquiera de tu red, o que tenga tu dirección o invitación.
open-private-room = Abrir una sala privada
    .hint = Solo pueden entrar quienes reciban tu invitación.
join-friend = Unirse a un amigo
invite = Invitación o dirección
    .example = bullion2…  o  192.168.1.20
    .hint = Escríbela o pégala y pulsa Enter.
    .missing = Primero pega una invitación o escribe una dirección.
    .alone = Invitación
paste-and-join = Pegar y unirse
    .hint = Toma la invitación del portapapeles.
    .none = Eso no contiene una invitación. Si es una dirección, pulsa Unirse.
join = Unirse
nearby = En tu red
    .none = Aún no hay salas. Aparecerán aquí solas.
    .off = Detección desactivada.
listed-incompatible = otra versión de Bullion
listed-playing = en juego; entra y observa
listed-waiting = esperando jugadores
network = En red
    .detail = Abre una sala o únete a la de un amigo. Sin servidor ni cuenta.

outlook-you = La ronda empieza cuando estés listo.
free-seat = { $count } { $count ->
        [one] puesto libre
       *[other] puestos libres
    }
outlook-playing = Hay una ronda en curso.
outlook-watching = No quedan puestos, así que observarás.
outlook-alone = Invita a un amigo o pon bots en los puestos libres.
outlook-waiting = Esperando a { $names }.
outlook-ready = La ronda empieza cuando todos estén listos.
member-leads = líder
member-watches = observa
count-wins = { $count } { $count ->
        [one] victoria
       *[other] victorias
    }
member-you = tú
member-silent = no responde
member-sits-out = no juega
member-rounds = { $wins } de { $rounds } rondas
route-local = misma red
route-direct = directa
route-relay = por relay
route-through-member = a través de otros
only-link = Eres el único enlace con { $names }. Si sales, la sala se dividirá.
outlook-unlisted = Esperando un lugar en la sala…
outlook-sitting-out = No vas a jugar, solo a observar.

rule-set = Reglamento
    .custom = { $rules } (variante)
    .hint = Aquí también aparecen los archivos de rules/, en la carpeta de datos.
terms-hint = El líder fija estas reglas. Los archivos de reglas se comparten con la sala y cada uno conserva su manejo.
seats = Puestos
    .hint = Quien llegue cuando estén ocupados observará.
spare-seats = Puestos libres
    .empty = Vacíos
    .bots = Bots, nivel { $level }

ask-reset-handling = ¿Descartar tu manejo?
    .text = Cada reglamento volverá a su propio manejo.
    .no = Conservar
    .yes = Descartar
try-handling = Probar
    .hint = Tus teclas mueven la pieza hasta que pulses { $key }.
reset-handling = Usar el de cada reglamento
    .hint = Lo que no hayas cambiado sigue el reglamento en juego.
handling = Manejo
    .detail = DAS, caída suave y seguros, con un tablero para probarlos
stop-trying = Parar

backend-auto = Automático
backend-dx12 = Direct3D 12
backend-metal = Metal
backend-vulkan = Vulkan
backend-gl = OpenGL
backend = API gráfica
    .hint = Se aplica al volver a abrir el juego. Prueba otra si la imagen falla o va lenta.
field-look = El tablero
ghost = Pieza fantasma
    .hint = Con qué intensidad se ve dónde caerá la pieza. 0 la oculta.
grid = Malla
dimming = Oscurecer fondo
    .hint = Oscurece el escenario durante la partida, pero no en los menús.
particles = Partículas
    .hint = Cuántas chispas y monedas saltan.
settings = Ajustes
    .hint = Los ajustes se guardan en { $path }
    .detail = Controles, cifras, imagen y sonido
controls = Controles
picture = Imagen
sound = Sonido
accessibility = Accesibilidad
rebind-keys = Asignar teclas o elegir esquema
rebind-buttons = Asignar botones
dead-zone = Zona muerta del stick
    .hint = Cuánto hay que mover el stick para que cuente.
countdown = Cuenta atrás
show-keys = Ver teclas al jugar
quality-auto = Automática ({ $quality })
quality-low = Baja
quality-medium = Media
quality-high = Alta
quality = Calidad
    .hint = Baja omite el resplandor y el grano fino. Se usa { $adapter }.
vsync = Vsync
    .hint = Dibuja al ritmo de la pantalla. Sin Vsync responde algo antes, pero la imagen puede partirse.
music = Música
effects = Efectos
buffer = Búfer
    .frames = { $count } muestras
    .hint = Cuanto menor, más rápido. Súbelo si el sonido se entrecorta.
palette-standard = Estándar
palette-red-green = Dalt. rojo-verde
palette-blue-yellow = Dalt. azul-amarillo
colours = Colores
patterns = Patrones
    .hint = Marca cada color con una forma propia.
reduced-motion = Menos movimiento
    .hint = Sin temblores, partículas ni reflejos móviles.
no-flashing = Sin destellos
    .hint = Sin destellos ni parpadeos.
interface-scale = Escala de interfaz

custom-fusing = Fusión
ask-discard-rules = ¿Descartar estas reglas?
    .text = No se han guardado como reglamento.
    .no = Seguir editando
    .yes = Descartar
keep-a-piece = Deja al menos una pieza.
my-rules = Mis reglas { $number }
    .saved = Se guardó como “{ $title }” en { $path }
section = Sección
custom-field = Tablero
custom-movement = Movimiento
custom-game = A tu medida
    .origin = A partir de { $rules }. Los resultados con reglas cambiadas van aparte.
    .hint = Cambia el tablero, las piezas o cualquier otra regla.
save-rules = Guardar
    .hint = Guarda estas reglas como reglamento, en un archivo que puedes editar y compartir.
    .name = Nombre
    .example = Qué tienen de especial
    .description = Descripción
    .unnamed = Ponles nombre a las reglas.
    .keep = Guardar reglamento

best = Récord { $best }
    .none = Aún sin récord
    .graded = { $grade } · { $best }
play = Jugar
    .detail = Campaña, retos diarios, nueve modos y práctica
practice = Práctica
    .hint = Sin gravedad, con deshacer ilimitado y un tablero que puedes pintar.
    .waiting = Esperando tu jugada

ask-restart = ¿Reiniciar?
    .text = La partida terminará sin resultado. Su repetición se conserva.
    .no = Seguir jugando
    .yes = Reiniciar
ask-false-start = ¿Reiniciar?
    .text = La partida terminará sin resultado y es demasiado corta para guardarla.
    .no = Seguir jugando
    .yes = Reiniciar
paused = En pausa
    .practice = Práctica en pausa
resume = Reanudar
edit-board = Editar tablero
restart = Reiniciar
    .handling = Reiniciar con el nuevo manejo
    .hold = Mantén para reiniciar
handling-waits = Esta partida conserva el manejo con el que empezó.
leave = Salir
    .solo = Puedes continuar desde la pantalla de título.
pause-and-edit = Pausa, editar

ended-goal = Completado
ended-time = ¡Tiempo!
ended-pieces = Sin piezas
ended-lost = Se acabó
play-again = Jugar de nuevo
    .hint = { $key } empieza otra partida en cualquier momento.
watch-replay = Ver repetición
with-help = con ayuda
new-best = ¡Nuevo récord! El anterior era { $best }.
    .title = ¡Nuevo récord!
first-result = Tu primer resultado aquí.
your-best = Tu récord es { $best }.
figure-score = Puntos
figure-time = Tiempo
figure-lines = Líneas
figure-spins = Spins
figure-level = Nivel

timeline = Progreso
    .hint = Izquierda y Derecha saltan de pieza en pieza.
replay-play = Ver
last-piece = Pieza anterior
next-piece = Próxima pieza
slower = Frenar
faster = Acelerar
take-over = Jugar aquí

learn = Aprende
    .detail = Tutoriales y reglas
library = Biblioteca
    .hint = Tus partidas y sus repeticiones, tus récords y tus totales.
ask-quit = ¿Salir de Bullion?
    .text = Si dejaste una partida a medias, podrás continuarla la próxima vez.
    .no = No
    .yes = Salir
quit = Salir
bullion = Bullion
    .motto = Cuatro piezas. Un cuadrado. Oro macizo.
continue-practice = Continuar práctica
continue = Continuar
game-waiting = { $mode }, en { $time }

ask-leave-match = ¿Salir del encuentro?
    .text = El encuentro terminará para todos y no se guardará el marcador.
    .no = No
    .yes = Salir del encuentro
ask-skip-round = ¿Saltar esta ronda?
    .text = No la ganará nadie.
    .no = Seguir jugando
    .yes = Saltarla
player-name = Jugador { $number }
guest-name = Invitado { $number }
skip-round = Saltar esta ronda
next-round = Próxima ronda
first-to = Primero a { $rounds }.
bot-forfeits = { $name } abandona: { $cause }

players = Jugadores
versus = Versus
    .detail = Hasta ocho, aquí o en red
start = Empezar
left-keys = Teclas izq.
    .hint = Mira o cambia las teclas para jugar dos en un teclado.
right-keys = Teclas der.
guest-unknown = Ese invitado no está en la lista del archivo de ajustes.
guest-needs-modern = Un bot invitado solo juega con el reglamento Moderno.
seat-gamepad = Mando { $number }
    .hint = Los mandos se numeran en el orden en que se usaron por primera vez.
seat-bot = Bot, nivel { $level }
    .hint = El nivel 1 es lento y descuidado; el 5, todo lo contrario.
seat = Puesto { $number }
gamepad-missing = El mando { $number } no está conectado. Conéctalo y pulsa un botón, o cede su puesto a otro.
one-team = Todos están en el mismo equipo, así que cada uno va por su cuenta.
seat-details = Nombres y equipos
    .hint = Nombre, equipo, hándicap y manejo de cada puesto.
match-options = Opciones de versus
    .hint = La presión, lo que envía el oro y cómo se anulan los ataques.

usual-options = Usar las habituales
    .hint = Las que dan mejor juego.

seat-name = Nombre
    .hint = Déjalo vacío para usar el habitual.
usual-handling = Usar el manejo habitual
    .hint = Da a este puesto el manejo elegido en Ajustes.
ask-usual-handling = ¿Usar el manejo habitual?
    .text = Se perderán los valores propios de este puesto.
    .no = Conservar
    .yes = Usar el habitual

countdown-go = YA

score-chart = Evolución de puntos
history-chart = Gráfico de { $first } a { $last }, entre { $least } y { $most }

picker = { $name }: { $value }
switch-on = Sí
switch-off = No

saving-recovered = Lo que no se pudo guardar ya está guardado.
gamepad-unplugged = Se desconectó el mando.
screenshot-saved = Se guardó { $path }

control-left = Izquierda
control-right = Derecha
control-cw = Girar der.
control-ccw = Girar izq.
control-flip = 180°
control-soft-drop = Caída suave
control-drop = Posar
control-hard-drop = Caída rápida
control-hold = Reserva
control-target-prev = Mira izq.
control-target-next = Mira der.
control-pause = Pausa
control-restart = Reiniciar
control-back = Atrás
control-undo = Deshacer
control-redo = Rehacer
control-coach = Guía
control-full-screen = Pant. completa
control-screenshot = Captura

numpad-key = Num { $key }

device-keyboard = Teclado
device-left-keys = Teclado, izq.
device-right-keys = Teclado, der.
device-gamepad = Mando

file-not-saved = no se pudo guardar { $path }
file-too-large = el archivo supera el límite de { $kb } kB

coach = Guía
coach-lost = Guía: perdiste un bloque
coach-hold = Guía: reserva y ve al contorno
coach-outline = Guía: el contorno blanco

fumen-width = un fumen tiene 10 de ancho, y este tablero, { $width }
fumen-loses-top = se omite lo que pasa de 23 filas
fumen-loses-blocks = los bloques fusionados quedan grises
fumen-loses-other-pieces = las piezas distintas de los siete tetrominós quedan grises
fumen-loses-cut = las piezas cortadas no se marcan como tales
fumen-loses-queue = se omite la cola, pues tiene piezas distintas de los siete tetrominós
fumen-loses-long-queue = la cola se recorta a 4000 piezas
fumen-too-many-pages = el fumen supera el límite de { $count } páginas
fumen-loses-garbage = se omitió su fila de basura en espera
fumen-too-large = el texto supera el límite de { $kb } kB
fumen-missing = eso no contiene un fumen; debe empezar por v115@ o v110@
fumen-damaged = el fumen está dañado o incompleto
fumen-does-not-fit = el fumen no cabe en este tablero

game-taken = Esa partida se continuó en otra ventana.

too-many-rule-files = { $path }: solo se leen los primeros { $count } archivos de reglas
rules-name-taken = { $path }: el nombre `{ $name }` ya está en uso; ponle otro con name = "…"
rules-not-loaded = no se cargó: { $fault }

settings-mistake = { $path }: { $mistake }. El archivo no se modificará hasta que se corrija.

expected-seat = un puesto es "keyboard", "gamepad", de "bot 1" a "bot 5" o "guest 1", no { $found }

result-unfinished = Sin terminar
replay-gone = La repetición de esta partida ya no está en { $folder }.
record-newer = la versión { $version } es posterior a las que lee este juego; actualiza Bullion
record-bad-name = `game` debe ser un nombre de archivo sin ruta
record-skipped = se omitió el registro { $path }: { $cause }

expected-address = se esperaba una dirección como 203.0.113.5, sin puerto
expected-seats = se esperaban de 2 a 8 puestos, como máximo dos con teclado
expected-number = se esperaba un número entero de { $min } a { $max }, no { $found }

settings-not-saved = no se guardaron los ajustes en { $path }
settings-have-mistake = el archivo tiene un error: { $mistake }
settings-too-large = el archivo superaría los { $kb } kB

back = Atrás
piece = Pieza { $letter }
mode = Modo
garbage = Basura
garbage-directed = Dirigida
    .hint = Apuntas a un rival. Tus ataques anulan primero las filas que te esperan.
garbage-potato = Papa caliente
    .hint = Todos los ataques van a quien tenga la papa, hasta que limpie una fila.

rounds-to-win = Rondas para ganar
    .hint = El primero en ganar estas rondas se lleva el encuentro.
pressure = Presión
    .title =
        { $name ->
            [off] No
            [slow] Lenta
           *[normal] Normal
            [fast] Rápida
        }
    .hint = Los ataques crecen a partir de { $grows }, y desde { $rises } suben filas solas.
    .hint-off = Los ataques nunca crecen, y una ronda igualada puede durar mucho.
blocks-by-value = El oro envía más
    .hint = Los bloques atacan según su valor, y las filas normales, a media fuerza: cuatro filas envían 2; con plata, 6; con oro, 10.
cancel-in-flight = Anular ataques en vuelo
    .hint = Tu ataque también anula los que aún van hacia ti.
saving-clear = Limpiar te salva
    .hint = Una pieza que se fija por encima del tablero no te elimina si limpia una fila.
team = Equipo
    .none = No
    .hint = Un equipo nunca ataca a los suyos y gana en conjunto.
handicap = Hándicap
    .amount =
        { $percent ->
            [0] No
           *[other] { $percent }%
        }
    .hint = Para un jugador más fuerte: envía este porcentaje menos y lo recibe de más.

unit-gravity = { $number } G
milliseconds = { $number } ms

game-pause = Pausa
game-menu = Menú

round-void = Esta ronda no cuenta.
standings = Posiciones
victory = Victoria
wins-match = { $name } gana el encuentro.
wins-round = { $name } gana la ronda.
round-drawn = La ronda acaba en empate.
standings-you = Tú
figure-wins = Rondas
    .of = { $wins } de { $rounds }
figure-knockouts = KO
figure-pace-short = Piezas/s
figure-attack = Ataque/min

help-scoring = Puntos
help-moves = Combos y cómo escurrir
help-control-flip = { $control } (media vuelta)
help = Cómo jugar
    .detail = Las reglas, cada forma de crear un bloque y las teclas.
gallery = Galería
    .all = Las { $count } formas de crear un bloque, de mayor a menor valor.
    .some = Las primeras { $count } formas de crear un bloque, de mayor a menor valor.
help-topic = Tema
help-block = { $block }: +{ $points } por fila
help-squares-fuse = Llena una fila para limpiarla. Forma un cuadrado de 4×4 con cuatro piezas enteras y se fusionarán: en oro si son iguales y, si no, en plata.
help-squares-score = Una fila da 1 punto, más 10 por cada cuadrado de oro que cruce y 5 por cada uno de plata. Cuatro filas a la vez suman 1. Así, cuatro filas normales dan 5; con un oro, 45, y con dos, 85.
help-squares-cut = Una pieza cortada al limpiar se opaca, se agrieta y ya no se fusiona. Un cuadrado cortado conserva su valor.
help-squares-speed = Cada punto hace que las piezas caigan un poco más rápido.
help-squares-credit = Los cuadrados se inspiran en The New Tetris, y los kicks, en Turbo Fat.
help-boxes-fuse = Las piezas enteras que llenan un rectángulo de 3×3, 3×4 o 3×5 se fusionan en una galleta si son del mismo color y, si no, en un pastel. Cada fila de una caja da 5 por columna a partir de la tercera, o 10 si es un pastel.
help-boxes-combo = Limpiar filas seguidas crea un combo de hasta 20 por fila. Termina tras dos piezas seguidas que no limpien ni se fusionen.
help-boxes-squish = Pulsa caída suave con una pieza posada para escurrirla por un hueco.
help-boxes-credit = Estas reglas se inspiran en Turbo Fat.
help-modern-rules = Las reglas de los juegos competitivos actuales: las piezas salen en bolsas de siete, nada se fusiona y el nivel sube cada diez líneas. Los puntos se multiplican por el nivel.
help-table-rows = Filas
help-table-plain = Normal
help-table-mini = Mini T-spin
help-table-spin = T-spin
help-table-perfect = Perfect clear
help-modern-spin = Un T-spin es una T cuyo último movimiento fue un giro, con tres esquinas de su recuadro ocupadas.
help-modern-chains = Cuatro filas o un spin, tras otra limpieza así, son un back-to-back y dan un 50% más. Cada limpieza de una racha suma 50 más que la anterior.
help-control-drop = { $control } (sin fijar)
help-control-practice = { $control } (en práctica)
help-control-versus = { $control } (en versus)
help-control = { $control }

learn-squares = Tutorial de Cuadrados
    .detail = Mueve, gira, reserva y forja tu primer oro.
learn-boxes = Tutorial de Cajas
    .detail = Galletas, pasteles y cómo escurrir.

welcome = ¿Cómo prefieres jugar?
    .note = Las flechas mueven la pieza. 180° la voltea. Posar la baja y te deja deslizarla; la caída rápida la fija al instante. Puedes cambiarlo todo en Ajustes.
welcome-classic = Clásico
    .detail = Las teclas de Bullion y una caída suave pausada.
welcome-modern = Moderno
    .detail = Las teclas y el manejo ágil de los juegos de bloques de hoy.
tutorial-offer = Forja tu primer oro
    .text = Cuatro piezas en un cuadrado de 4×4 se fusionan en plata u oro. El tutorial te enseña en tres minutos y acaba con una partida real.
    .start = Empezar el tutorial
    .later = Ahora no

fuse-add = Añadir bloque
    .hint = Las piezas enteras que llenan el rectángulo de un bloque se fusionan en él. Los bloques se prueban en orden.
fuse-remove = Quitar este bloque
fuse-none = Con estas reglas no se fusiona nada.
fuse-block = Bloque
    .number = { $number } de { $count }
fuse-name = Nombre
fuse-value = Puntos por fila
fuse-same = Hecho de
    .any = Cualquiera
    .colour = Un solo color
    .kind = Un tipo de pieza
fuse-look = Aspecto
    .gold = Oro
    .silver = Plata
    .glaze = Glasé
    .layers = Milhojas

ask-replace-rules = ¿Reemplazar el reglamento?
    .text = Ya hay un reglamento con este nombre. Su archivo se escribirá de nuevo, sin los comentarios que tenga.
    .no = Conservar
    .yes = Reemplazar
delete-rules = Borrar
    .done = Se borró { $path }
ask-delete-rules = ¿Borrar el reglamento?
    .text = Se borrará su archivo. Tus récords y repeticiones se conservan.
    .no = Conservar
    .yes = Borrar

versus-here = En este PC
    .detail = Contra bots, o amigos con mandos y un teclado compartido.

general = General
language = Idioma
    .auto = Sistema ({ $language })
    .note = Esta es una traducción automática. Para corregirla, cambia la línea en { $folder }, en el código fuente del juego, y envía el cambio.
    .copy = Copiar la dirección de esa carpeta
your-data = Tus datos
    .browser = Solo se guardan en este navegador, y se pierden si borras los datos del sitio.
export = Exportar
    .detail = Récords, repeticiones, oro y ajustes, en un archivo
    .done = Tus datos están en { $path }.
    .too-large = una exportación admite como máximo { $mb } MB, en { $count } archivos
import = Importar
    .detail = Añade un archivo de otro equipo o navegador
    .question = { $file } añadirá { $count ->
        [one] una partida
       *[other] { $count } partidas
    } y { $ounces } oz de oro a lo tuyo, con sus récords. No se puede deshacer. ¿Quieres que sus teclas, manejo, aspecto y nombre sustituyan también a los tuyos?
    .keep-settings = Conservar mis ajustes
    .take-settings = Usar sus ajustes
    .none = No se eligió ningún archivo. También puedes soltarlo en esta ventana, o ejecutar: bullion data import ARCHIVO
    .done =
        { $count ->
            [0] No hay archivos nuevos.
            [one] Se importó un archivo nuevo.
           *[other] Se importaron { $count } archivos nuevos.
        }
    .mistake = { $done } Sus ajustes tienen un error: { $mistake }
    .with-settings = { $done } Se aplicaron sus ajustes.
    .not-an-export = no es un archivo completo de datos exportados de Bullion
    .damaged = el archivo está dañado, así que no se importó nada
    .newer = es de un Bullion más reciente; actualiza este para importarlo
link-too-long = El enlace es demasiado largo: el máximo es { $kb } KB.
replay-not-opened = No se puede abrir esa repetición
link-unknown = Ahí no hay ningún reto, repetición, fumen ni invitación.
device-lost = se perdió el dispositivo: { $cause }
surface-refused = no puede dibujar en esta ventana
surface-too-deep = no tiene color de 8 bits
