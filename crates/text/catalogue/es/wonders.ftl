scene-vault = La Bóveda
    .line = Donde todo empieza. El oro del suelo es tuyo y crece con cada partida.
scene-pyramid = La Pirámide
    .line = Sola entre las dunas, su cima dorada es lo primero que toca el alba.
scene-lighthouse = El Faro
    .line = Un fuego dorado en la última roca, que ni el mar más bravo ha apagado.
scene-pavilion = El Pabellón
    .line = Se alza sobre un quieto lago de otoño para que quien llegue lo vea dos veces.
scene-temple = El Templo
    .line = Sus gradas suben de la selva y la niebla a un santuario que guarda el sol.
scene-hall = El Salón
    .line = Madera y lumbre entre cumbres nevadas, con la aurora sobre el tejado.
scene-city = La Ciudad
    .line = Cúpula tras cúpula, cada una guarda un poco del ocaso para la noche.
scene-orrery = El Planetario
    .line = Sobre las nubes, los cielos se forjan de nuevo en oro y echan a girar.

site-bare = Sin empezar
site-foundations = Cimientos, { $percent }%
site-scaffolding = Andamios, { $percent }%
site-walls = Muros, { $percent }%
site-gilding = Dorado, { $percent }%
site-finished = Terminada
site-hoard = Tu tesoro, { $percent }%
site-needs = Faltan { $ounces } oz
site-cost = Costó { $ounces } oz
site-holds = { $ounces } oz en el banco
site-waits = Cuesta { $ounces } oz, tras { $before }
site-preview = Avance · { $stage }
scene-coming = Dibujando el escenario…

wonders = Maravillas
    .detail = { $wonder }, al { $percent }% · tus récords
    .all = Todas en pie · tus totales y récords
    .first = Cada partida que terminas da oro por sus líneas y bloques. El oro construye esta maravilla, y luego podrás jugar en ella.
    .hour = Hora, según
    .level = Nivel { $level }
    .play-here = Usar escenario
    .build = Jugar y construir
    .totals = Totales y récords
    .hide = Ocultar
    .chosen = { $wonder } es ahora el escenario de todas las partidas. Para deshacerlo, pon Escenario en “Por turnos”.
backdrop = Escenario
    .turns = Por turnos
    .hint = Dónde juegas y con qué música. Cada maravilla que terminas se suma a la lista.
open-wonders = Abrir las maravillas
    .hint = Las muestra todas terminadas y te deja jugar en cualquiera. Tu banco no cambia.

earnings = +{ $ounces } oz
    .rows = { $ounces } oz por { $count } { $count ->
        [one] línea
       *[other] líneas
    }
    .blocks = { $ounces } oz por { $count } { $count ->
        [one] bloque
       *[other] bloques
    }
    .medals = { $ounces } oz por medallas
    .none = Líneas y bloques dan oro
    .next = Sigue: { $wonder }, { $percent }%
    .limited = Cambiar las reglas no rinde más que jugar bien.
    .hint = Mira lo que construye tu oro.
unveiling = Maravilla terminada
    .next = Ya puedes jugar en ella. La siguiente: { $wonder }.
    .last = Ya puedes jugar en ella, y las has construido todas.
    .look = Admirarla
    .result = Ver el resultado
    .missed = Terminaste una maravilla: { $wonder }. Mírala en Maravillas.

totals = Totales
    .bank = En el banco
    .ounces = { $ounces } oz
    .built = { $count } de { $all }
    .time = Tiempo jugado
    .hours = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
    .games = Partidas y rondas
    .pieces = Piezas
    .gold = Oro y pasteles
    .silver = Plata y galletas
over-time = Evolución
    .chart = Gráfico
    .bank = Oro en el banco
    .hint = El banco tras cada partida, o tus resultados en un tipo de juego. Las partidas con ayuda no dan oro.
    .none = Termina más partidas para ver un gráfico.

progress-found = { $games ->
        [one] Tu partida anterior sumó
       *[other] Tus { $games } partidas anteriores sumaron
    } { $ounces } oz de oro al banco. Ve a Maravillas.
progress-damaged = { $path } está dañado: { $cause }. Tu progreso se reconstruyó a partir de tus récords.
progress-bad-line = no se puede leer la línea { $line }
progress-bad-sum = sus partidas no suman su total
progress-set-aside = El archivo de progreso dañado se conserva como { $path }.
progress-unread = { $path } se deja como está: { $cause }. Mientras tanto, tu progreso se calcula con tus récords.
