challenge-full-row = une ligne est déjà pleine ; laissez-y un trou
challenge-no-blocks = rien ne fusionne avec ces règles
challenge-too-long = la limite est { $limit ->
        [one] d’un caractère
       *[other] de { $limit } caractères
    }
challenge-one-line = il faut une seule ligne de texte
challenge-too-many = la limite est de { $limit } éléments
challenge-held-without-hold = une pièce ne peut être en hold que si `hold` est activé
challenge-duel-alone = un duel n’a pas d’autre but, ni `queue`, `hold`, `level`, `top_out` ou `[limits]`
challenge-limit-before-goal = le temps serait écoulé avant d’atteindre le `survive` du but
challenge-nothing-to-offer = le but n’a pas de tel nombre à modifier
challenge-one-measure = choisissez entre `score`, `time` et `pieces` : un seul est permis
challenge-steps-in-order = classez les paliers du plus facile au plus difficile
challenge-no-code = ce texte ne contient pas de code de défi
code-damaged = le code est tronqué ou a été modifié
code-newer = le code vient d’une version plus récente de Bullion ; mettez Bullion à jour pour l’ouvrir
challenge-unknown = aucun défi ne s’appelle `{ $name }` ; `bullion challenge list` les affiche tous
too-many-challenges = { $path } contient plus de { $count } défis. Les autres ne sont pas lus.
challenge-saved = Le défi « { $title } » est dans l’Atelier.
challenge-deleted = Défi « { $title } » supprimé.

aim-fuse = former { $count } { $count ->
        [one] bloc
       *[other] blocs
    } { $block }
aim-lines = effacer { $count } { $count ->
        [one] ligne
       *[other] lignes
    }
aim-garbage = creuser { $count } { $count ->
        [one] ligne
       *[other] lignes
    }
aim-score = atteindre { $score } points
aim-best-clear = marquer { $score } d’un coup
aim-spins = réussir { $count } { $count ->
        [one] spin
       *[other] spins
    }
aim-spin-lines = effacer { $count } { $count ->
        [one] ligne par un spin
       *[other] lignes par spin
    }
aim-empty-board = vider la grille
aim-survive = tenir { $time }
aim-bot = battre le bot de niveau { $level }
aim-none = score maximal
aim-both = { $first } et { $second }
aim-in-time = { $aim } en { $time }
aim-with-pieces = { $aim } avec { count-pieces }
count-pieces = { $count } { $count ->
        [one] pièce
       *[other] pièces
    }
count-medals = { $count ->
        [0] Aucune médaille
        [one] 1 médaille
       *[other] { $count } médailles
    }
step-time = { $time } ou moins
medal-finish = Réussir
medal-no-hint = 0 indice

varied-level = { $title } niv. { $value }
varied-lines = { $value } lignes
varied-depth = { $title } { $value }
grade = Rang { $grade }
    .next = Rang { $grade } : il faut { $step }.
mode-options = Options
    .hint = Niveau de départ, longueur de la course, profondeur de la Mine, décor et seed.
offer-level = Niveau de départ
    .hint = Pour Marathon et Mortel. Chaque niveau a ses propres records.
offer-lines = Lignes à effacer
    .hint = Pour 40 lignes. Chaque longueur a ses propres records.
offer-depth = Profondeur
    .hint = Pour Mine. Chaque profondeur a ses propres records.
finish = Finir et encaisser

campaign = Campagne
    .detail = Médailles : { $won } sur { $all }
    .chapter = { $wonder } · médailles : { $won } sur { $all }
    .hint = Jouez dans l’ordre qui vous plaît. Chaque médaille rapporte de l’or pour les merveilles.
chapter = Chapitre
chapter-pyramid = 1 · Tous les ors
chapter-lighthouse = 2 · Argent et sol accidenté
chapter-pavilion = 3 · Deux à la fois, sans couper
chapter-temple = 4 · Spins et avalanches
chapter-hall = 5 · Pentominos et boîtes
chapter-city = 6 · T-spins
chapter-orrery = 7 · Perfect clears
challenge = Défi
next-challenge = Défi suivant
try-again = Réessayer
duel-you = Challenger
duel-medals = { count-medals } pour ce duel.

puzzle = Puzzle
puzzle-place = { $wonder }, numéro { $number }
pieces-left = Reste { count-pieces }
puzzle-keys = [{ $undo }] annule, [{ $restart }] relance et [{ $pause }] met en pause. [{ $hint }] donne un indice, mais limite cet essai au bronze.
puzzle-solved = Résolu en { count-pieces }
puzzle-failed = Raté. [{ $undo }] reprend une pièce, et [{ $restart }] relance le puzzle.
hint = Indice
hint-thinking = Recherche en cours…
hint-impossible = Ce n’est plus faisable d’ici. [{ $undo }] reprend une pièce, et [{ $restart }] relance le puzzle.
hint-costs = Un indice limite cet essai au bronze. Touchez encore l’ampoule pour le voir.
hint-used = Vous avez eu un indice : cet essai ne vaut que le bronze.
hint-unknown = Il y a trop de possibilités pour trancher. Placez une pièce, puis redemandez.
hint-hold = Mettez cette pièce en hold avec [{ $key }].
hint-spin = Descendez la pièce près du contour blanc, puis tournez-la pour l’y loger.
hint-place = Placez la pièce dans le contour blanc.

daily = Du jour
    .detail = { $streak ->
        [0] Un puzzle et un run par jour
        [one] Série de 1 jour
       *[other] Série de { $streak } jours
    }
    .date = Ce jour
    .streak = Série
    .days = { $count } { $count ->
        [one] jour
       *[other] jours
    }
    .unplayed = Reste à faire
    .note = Les deux défis sont les mêmes pour tous, et changent à minuit UTC. Une médaille dans l’un ou l’autre prolonge votre série.
    .copy = Copier mon résultat
    .copied = Votre résultat est copié.
    .line = Bullion { $date } : puzzle { $puzzle }, run { $run } { $score }, série { $streak }
daily-puzzle = Puzzle du jour
    .detail = Finissez le carré avant qu’une de ses lignes ne s’efface.
daily-run = Run du jour
    .detail = Les mêmes pièces pour tous. Médailles à 15, 60 et 150 points.

workshop = Atelier
    .detail = Créez et partagez des défis
    .folder = Les fichiers de défi de { $path } figurent ici.
make-challenge = Créer un défi
    .hint = Peignez une grille, choisissez ses pièces, puis fixez un but.
set-goal = Fixer un but
    .hint = Fait de cette grille un défi. S’il y a une file, ce seront ses seules pièces.
paste-code = Coller un code
    .hint = Ajoute un défi que quelqu’un a partagé.
copy-code = Copier son code
    .done = Le code est copié. Chacun peut le coller dans l’Atelier.
delete-challenge = Supprimer ce défi
ask-delete-challenge = Supprimer le défi ?
    .text = Son fichier sera supprimé. Vos records et replays sont conservés.
    .no = Garder
    .yes = Supprimer
maker = Votre défi
    .untitled = Mon défi
    .spin-lines = Lignes par spins
    .empty-board = Vider la grille
    .hold = Hold autorisé
    .no-goal = Fixez au moins un but.
    .par = C’est faisable, en { count-pieces } au mieux.
    .solvable = C’est faisable : une solution demande { count-pieces }.
    .impossible = C’est infaisable avec ces pièces.
    .unknown = Aucune solution trouvée à temps, mais il en existe peut-être une.
    .save = Sauver
    .try = Essayer
