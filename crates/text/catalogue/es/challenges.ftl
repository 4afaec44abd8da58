challenge-full-row = hay una fila ya llena; déjale un hueco
challenge-no-blocks = con estas reglas no se fusiona nada
challenge-too-long = puede tener como máximo { $limit ->
        [one] un carácter
       *[other] { $limit } caracteres
    }
challenge-one-line = debe ser una sola línea de texto
challenge-too-many = puede tener como máximo { $limit } elementos
challenge-held-without-hold = solo se puede reservar una pieza si `hold` está activado
challenge-duel-alone = un duelo no tiene otra meta, ni `queue`, `hold`, `level`, `top_out` o `[limits]`
challenge-limit-before-goal = el tiempo se agotaría antes de alcanzar el `survive` de la meta
challenge-nothing-to-offer = la meta no tiene esa cantidad para cambiar
challenge-one-measure = indica solo uno de `score`, `time` y `pieces`
challenge-steps-in-order = ordena los escalones del más fácil al más difícil
challenge-no-code = eso no contiene el código de un reto
code-damaged = el código está incompleto o alterado
code-newer = el código es de una versión más reciente de Bullion; actualiza Bullion para abrirlo
challenge-unknown = ningún reto se llama `{ $name }`; `bullion challenge list` los muestra todos
too-many-challenges = { $path } tiene más de { $count } retos. El resto no se lee.
challenge-saved = { $title } ya está en el Taller.
challenge-deleted = Se borró { $title }.

aim-fuse = crea { $block } ×{ $count }
aim-lines = limpia { $count } { $count ->
        [one] línea
       *[other] líneas
    }
aim-garbage = cava { $count } { $count ->
        [one] fila
       *[other] filas
    }
aim-score = alcanza { $score } puntos
aim-best-clear = suma { $score } en una limpieza
aim-spins = logra { $count } { $count ->
        [one] spin
       *[other] spins
    }
aim-spin-lines = limpia { $count } { $count ->
        [one] línea con un spin
       *[other] líneas con spins
    }
aim-empty-board = vacía el tablero
aim-survive = aguanta { $time }
aim-bot = vence al bot de nivel { $level }
aim-none = suma puntos
aim-both = { $first } y { $second }
aim-in-time = { $aim } en { $time }
aim-with-pieces = { $aim } con { count-pieces }
count-pieces = { $count } { $count ->
        [one] pieza
       *[other] piezas
    }
count-medals = { $count ->
        [0] Sin medallas
        [one] 1 medalla
       *[other] { $count } medallas
    }
step-time = { $time } o menos
medal-finish = Terminar
medal-no-hint = Sin pista

varied-level = { $title } desde { $value }
varied-lines = { $value } líneas
varied-depth = { $title } { $value }
grade = Rango { $grade }
    .next = Para el rango { $grade }: { $step }.
mode-options = Opciones
    .hint = Nivel inicial, longitud de la carrera, profundidad de Cavar, escenario y semilla.
offer-level = Nivel inicial
    .hint = Para Maratón y Muerte. Cada nivel tiene sus propios récords.
offer-lines = Líneas de carrera
    .hint = Para 40 líneas. Cada longitud tiene sus propios récords.
offer-depth = Filas por cavar
    .hint = Para Cavar. Cada profundidad tiene sus propios récords.
finish = Terminar y cobrar

campaign = Campaña
    .detail = { $won } de { $all } medallas
    .chapter = { $wonder } · { $won } de { $all } medallas
    .hint = Juégalos en cualquier orden. Cada medalla da oro para las maravillas.
chapter = Capítulo
chapter-pyramid = 1 · Todo tipo de oro
chapter-lighthouse = 2 · Plata y suelo irregular
chapter-pavilion = 3 · Dos a la vez, sin cortes
chapter-temple = 4 · Spins y avalanchas
chapter-hall = 5 · Pentominós y cajas
chapter-city = 6 · T-spins
chapter-orrery = 7 · Perfect clears
challenge = Reto
next-challenge = Siguiente reto
try-again = Reintentar
duel-you = Aspirante
duel-medals = { count-medals } en este duelo.

puzzle = Puzle
puzzle-place = { $wonder }, número { $number }
pieces-left = { count-pieces } más
puzzle-keys = [{ $undo }] deshace, [{ $restart }] reinicia y [{ $pause }] pausa. [{ $hint }] da una pista, pero limita este intento al bronce.
puzzle-solved = Resuelto con { count-pieces }
puzzle-failed = Esta vez no. [{ $undo }] deshace una jugada y [{ $restart }] reinicia.
hint = Pista
hint-thinking = Buscando solución…
hint-impossible = Desde aquí ya no hay solución. [{ $undo }] deshace una jugada y [{ $restart }] reinicia.
hint-costs = Una pista limita este intento al bronce. Toca otra vez la bombilla para verla.
hint-used = Usaste una pista, así que este intento solo da bronce.
hint-unknown = Hay demasiadas opciones para saberlo. Coloca una pieza y vuelve a preguntar.
hint-hold = Reserva esta pieza con [{ $key }].
hint-spin = Baja la pieza junto al contorno blanco y métela con un giro.
hint-place = Pon la pieza en el contorno blanco.

daily = Diario
    .detail = { $streak ->
        [0] Puzle y serie nuevos cada día
        [one] Racha de 1 día
       *[other] Racha de { $streak } días
    }
    .date = Hoy
    .streak = Racha
    .days = { $count } { $count ->
        [one] día
       *[other] días
    }
    .unplayed = Pendiente
    .note = Son los mismos para todos y cambian a medianoche UTC. Una medalla en cualquiera mantiene tu racha.
    .copy = Copiar resultado
    .copied = Tu resultado está en el portapapeles.
    .line = Bullion { $date }: puzle { $puzzle }, serie { $run } { $score }, racha { $streak }
daily-puzzle = Puzle diario
    .detail = Termina el cuadrado antes de limpiar alguna de sus filas.
daily-run = Serie diaria
    .detail = Las mismas piezas para todos. Medallas a los 15, 60 y 150 puntos.

workshop = Taller
    .detail = Crea y comparte retos
    .folder = Aquí aparecen los archivos de retos de { $path }.
make-challenge = Crear un reto
    .hint = Pinta un tablero, elige sus piezas y pon una meta.
set-goal = Poner meta
    .hint = Convierte este tablero en un reto. Si hay cola, esas serán todas sus piezas.
paste-code = Pegar un código
    .hint = Añade un reto que alguien haya compartido.
copy-code = Copiar su código
    .done = El código está en el portapapeles. Cualquiera puede pegarlo en el Taller.
delete-challenge = Borrar este reto
ask-delete-challenge = ¿Borrar el reto?
    .text = Se borrará su archivo. Tus récords y repeticiones se conservan.
    .no = Conservar
    .yes = Borrar
maker = Tu reto
    .untitled = Mi reto
    .spin-lines = Líneas con spins
    .empty-board = Vaciar el tablero
    .hold = Con reserva
    .no-goal = Pon al menos una meta.
    .par = Tiene solución, con un mínimo de { count-pieces }.
    .solvable = Tiene solución: hay una con { count-pieces }.
    .impossible = No tiene solución con estas piezas.
    .unknown = No se halló solución a tiempo, pero quizá la haya.
    .save = Guardar
    .try = Probar
