board-score = PUNTOS
board-level = NIVEL
board-hold = RESERVA
board-next = SIG.
board-lines = LÍNEAS
board-dug = CAVADO
board-goal = META
board-spun = CON SPINS
board-pieces = PIEZAS
board-ghost = FANTASMA
board-time = TIEMPO
board-time-left = QUEDAN

board-spin = { $piece }-SPIN
board-mini-spin = MINI { $piece }-SPIN
board-clear =
    { $rows ->
        [1] SIMPLE
        [2] DOBLE
        [3] TRIPLE
        [4] QUAD
       *[other] { $rows } FILAS
    }
board-spin-clear = { $spin } { $clear }
board-block-clear = { $clear } DE { $block }
board-new-block = +1 { $block }
board-row-value = +{ $points } por fila
board-perfect-clear = Perfect clear
board-back-to-back = Back-to-back ×{ $count }
board-combo = Combo { $count }
board-combo-at-risk = Combo { $count }: en peligro

board-seat = Puesto { $number }
board-seat-cleared = Líneas: { $lines } · nivel { $level }
board-seat-to-go = Faltan: { $lines } · nivel { $level }
board-seat-cleared-short = Líneas: { $lines }
board-seat-to-go-short = Faltan: { $lines }
board-you = TÚ
team-name =
    Equipo { $team ->
       *[1] Zafiro
        [2] Ámbar
        [3] Esmeralda
        [4] Amatista
    }
board-handicap = Hándicap { $percent }%
board-auto-drop = Cae sola en { $seconds } s
board-potato = PAPA CALIENTE
board-attack-factor = Ataques ×{ $factor }
board-rows-rise-in = Suben filas en { $seconds } s
board-rows-rising = Suben las filas
board-winner = VICTORIA
board-draw = EMPATE
board-out = KO
place =
    { $place ->
        [1] 1.º
        [2] 2.º
        [3] 3.º
       *[other] { $place }.º
    }
board-knocked-out = Cayó ante
    .news = { $by } eliminó a { $name }
board-topped-out = Llegó al tope
    .news = { $name } llegó al tope
board-gave-up = Se rindió
    .news = { $name } se rindió
board-disconnected = Sin conexión
    .news = { $name } se desconectó

block-gold = oro
block-silver = plata
block-snack = galleta
block-cake = pastel
