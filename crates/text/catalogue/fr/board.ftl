board-score = SCORE
board-level = NIVEAU
board-hold = HOLD
board-next = SUITE
board-lines = LIGNES
board-dug = MINÉ
board-goal = BUT
board-spun = PAR SPINS
board-pieces = PIÈCES
board-ghost = FANTÔME
board-time = TEMPS
board-time-left = RESTANT

board-spin = { $piece }-SPIN
board-mini-spin = MINI { $piece }-SPIN
board-clear =
    { $rows ->
        [1] SIMPLE
        [2] DOUBLE
        [3] TRIPLE
        [4] QUAD
       *[other] { $rows } LIGNES
    }
board-spin-clear = { $spin } { $clear }
board-block-clear = { $clear } { $block }
board-new-block = Bloc { $block }
board-row-value = +{ $points } par ligne
board-perfect-clear = Perfect clear
board-back-to-back = Back-to-back ×{ $count }
board-combo = Combo { $count }
board-combo-at-risk = Combo { $count } : dernière chance

board-seat = Place { $number }
board-seat-cleared = Lignes : { $lines } · niv. { $level }
board-seat-to-go = Encore { $lines } · niv. { $level }
board-seat-cleared-short = Lignes : { $lines }
board-seat-to-go-short = Encore { $lines }
board-you = VOUS
team-name =
    Équipe { $team ->
       *[1] Saphir
        [2] Ambre
        [3] Émeraude
        [4] Améthyste
    }
board-handicap = Handicap { $percent } %
board-auto-drop = Chute auto dans { $seconds } s
board-potato = PATATE CHAUDE
board-attack-factor = Attaques ×{ $factor }
board-rows-rise-in = Montée dans { $seconds } s
board-rows-rising = Les lignes montent
board-winner = VICTOIRE
board-draw = NUL
board-out = K.-O.
place =
    { $place ->
        [1] 1er
        [2] 2e
        [3] 3e
       *[other] { $place }e
    }
board-knocked-out = Mis K.-O. par
    .news = { $by } a mis { $name } K.-O.
board-topped-out = Débordement
    .news = { $name } a débordé
board-gave-up = Abandon
    .news = { $name } a abandonné
board-disconnected = Déconnexion
    .news = Déconnexion de { $name }

block-gold = or
block-silver = argent
block-snack = biscuit
block-cake = gâteau
