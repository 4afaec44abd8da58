figures = Stats
    .shown = À côté de la grille
figure-pace = Pièces par seconde
    .short = PIÈCES/S
figure-keys = Appuis par pièce
    .short = APPUIS/PIÈCE
figure-faults = Fautes de finesse
    .short = FAUTES
figure-attack-rate = Attaque par minute
    .short = ATTAQUE/MIN
figure-worth = Points par ligne
    .short = POINTS/LIGNE
figure-against = Écart avec votre record
    .hint = En vert tant que vous êtes en avance : en secondes pour une course, en points sinon.
    .best = VS RECORD
    .ghost = VS FANTÔME
fault-sound = Son en cas de faute
restart-on-fault = Relancer à chaque faute
    .hint = En solo, mais pas en Jeu libre.
    .done = Cette pièce a demandé trop d’appuis : la partie a été relancée.
charge-in-countdown = Charge pendant le décompte
    .hint = Le DAS se charge si vous maintenez une direction pendant le décompte.
hold-to-restart = Tenir pour relancer
    .hint = En jeu, il faut maintenir Relancer une demi-seconde.

splits = Splits
    .best = Splits, face à votre record
    .ghost = Splits, face au fantôme
clears = Lignes
    .plain =
        { $rows ->
            [1] Simples
            [2] Doubles
            [3] Triples
            [4] Quads
           *[other] { $rows } lignes
        }
    .mini =
        { $rows ->
            [1] Mini spins simples
            [2] Mini spins doubles
           *[other] Mini spins de { $rows } lignes
        }
    .spin =
        { $rows ->
            [1] Spins simples
            [2] Spins doubles
            [3] Spins triples
           *[other] Spins de { $rows } lignes
        }
    .through-block = Dont à travers des blocs
    .perfect = Perfect clears
    .blocks = Blocs
same-pieces = Mêmes pièces
    .hint = Rejoue cette seed. Cela compte comme une aide : ni record ni or à gagner.
seed = Seed
    .example = Nouvelle à chaque partie
    .hint = Un nombre qui donne toujours les mêmes pièces. Cela compte comme une aide : ni record ni or à gagner.
    .mistake = Une seed est un nombre entier, comme 2027.
    .chosen = Tous les modes et le Jeu libre utilisent la seed { $seed }, jusqu’à ce que vous l’effaciez dans Options ou quittiez cette page.
    .used = Seed { $seed }
    .copy = Copier seed

replay-tools = Plus
    .hint = Affrontez-le ou partagez-le.
    .title = Ce replay
    .seat = Grille
    .share = Partage
race-ghost = Défier le fantôme
    .detail = Les mêmes pièces, avec cette partie à côté de la vôtre.
copy-replay = Copier en texte
    .hint = Tout le replay, à coller dans une discussion. Il s’ouvre avec Ctrl+V dans les Archives.
    .done = { $count } caractères copiés.
    .too-long = Cette partie est trop longue pour une discussion. Envoyez son fichier, que les Archives peuvent vous montrer.
copy-link = Copier le lien
    .hint = Chacun pourra voir le replay dans un navigateur, sans rien installer.
copy-pages = Copier en fumen
    .hint = Une page par pièce, de la première à la dernière choisies ci-dessus.
stretch-first = Fumen de la pièce
    .hint = La lecture en est à la pièce { $number }.
stretch-last = À la pièce

review = Analyse
    .hint = Le bot parcourt la partie et relève les coups les plus coûteux.
    .working = Le bot parcourt la partie… { $percent } %
    .sound = Sur { $count } { $count ->
            [one] coup évalué
           *[other] coups évalués
        }, { $percent } % valaient à peu près ceux du bot.
    .faults =
        { $count } { $count ->
            [one] pièce a
           *[other] pièces ont
        } demandé trop d’appuis. Travaillez ce point dans Exercices.
    .pieces = Hold : { $hold }. Suite : { $next }
    .choose = En rouge, le coup joué ; en blanc, celui du bot. Choisissez-le à nouveau pour rejouer de là.
    .short = Cette partie est trop courte pour être analysée.
    .none = Aucun coup n’a coûté cher. Bien joué.
    .move = Pièce { $number }, à { $time }
    .blunder = Gaffe
    .mistake = Erreur
    .slip = Écart
    .legend = En rouge, le coup joué ; en blanc, celui du bot.
    .places = Rouge : joué. Blanc : le bot
    .holds = Blanc : le bot, après un hold
    .try = Réessayer d’ici
    .watch = Revoir
harm =
    .ends = Ce coup a mis fin à la partie.
    .block = Ce coup a gâché un bloc auquel il ne manquait qu’une pièce.
    .covers =
        Ce coup a recouvert { $count } { $count ->
            [one] case vide
           *[other] cases vides
        }.
    .misses =
        Le coup du bot efface { $count } { $count ->
            [one] ligne
           *[other] lignes
        }.
    .shape = Le coup du bot convient mieux aux pièces à venir.

drills = Exercices
    .hint = Finesse, openers et vos grilles enregistrées.
    .keys = { $help } bascule cette option, { $restart } relance et { $pause } met en pause.
finesse = Finesse
    .detail = Chaque placement en un minimum d’appuis, en règles { $rules }.
    .fault = Il y a faute quand une pièce subit plus de déplacements et de rotations que sa chute directe n’en demande. Une direction tenue jusqu’au mur compte pour un appui. Les tucks et les spins ne sont pas jugés.
    .help = Toujours voir les touches
    .task = Lâchez-la sur le contour, en un minimum d’appuis.
    .to-wall = { $direction }, tenir jusqu’au mur
    .too-many =
        { $count ->
            [0] Bon endroit, mais il suffisait de la lâcher.
            [one] Bon endroit, mais un appui suffit.
           *[other] Bon endroit, mais { $count } appuis suffisent.
        }
    .misplaced = Pas là. Réessayez cette pièce.
    .right = Réussites
    .streak = D’affilée
    .left = Reste, reprises incluses
openers = Openers
opener = Opener
    .help = Afficher le contour
    .step = Pièce { $number } sur { $count }
    .hold = D’abord un hold, avec { $key }.
    .done =
        { $misses ->
            [0] Un sans-faute.
            [one] Terminé, avec un raté.
           *[other] Terminé, avec { $misses } ratés.
        }
    .runs = Sans-fautes
    .last = Dernier
    .best = Meilleur sans-faute
opener-gold = De l’or avec quatre T
opener-spin = Un T-spin double en un sac
opener-perfect = La base du perfect clear
opener-none = il n’y a rien à travailler depuis cette page : elle ne place aucune pièce, et sa grille n’est pas faite de pièces entières que l’on puisse y lâcher
drill-opener = S’exercer
    .hint = Placez ces pièces une à une, à partir de cette page, encore et encore.

fumen = Fumen
fumen-page = Page
    .hint = Pg préc, Pg suiv, LB et RB tournent aussi les pages.
    .last = Page précédente
    .next = Page suiv.
    .number = Page { $number }
fumen-floats = Cette pièce ne se verrouille pas.
fumen-rises = Une ligne monte après cette page.
fumen-waits = Une ligne attend sous le sol.
fumen-mirrors = La grille passe en miroir après cette page.
play-from-page = Jouer d’ici
use-page = Prendre cette page

saved-boards = Vos grilles
    .detail = Celles que vous avez enregistrées dans l’éditeur.
    .open = Sauver ou charger une grille
    .hint = Enregistre la grille, la file et le hold sous un nom.
    .usual = Grille { $number }
    .save = Sauver cette grille
    .none = Aucune grille. En Jeu libre, mettez en pause et choisissez Éditer grille pour en créer une et l’enregistrer.
    .full = Il y a déjà { $count } grilles. Supprimez-en une d’abord.
board-saved = « { $name } » enregistrée.
board-too-large = cette grille et ses règles sont trop volumineuses pour être enregistrées
ask-replace-board = Remplacer la grille ?
    .text = Une grille porte déjà ce nom.
    .no = Garder
    .yes = Remplacer
ask-delete-board = Supprimer la grille ?
    .text = Son fichier sera supprimé.
    .no = Garder
    .yes = Supprimer

games = Parties
    .none = Aucune partie. Celles que vous jouerez seront gardées ici.
    .count =
        { $shown } { $count ->
            [one] partie
           *[other] parties
        }{ $hidden ->
            [0] {""}
            [one] , et un faux départ masqué
           *[other] , et { $hidden } faux départs masqués
        }
    .reading = Encore { $count } à lire…
    .hint = Choisissez une partie pour la revoir, ou pressez Suppr pour la supprimer.
    .drop = Choisissez une partie pour la revoir, ou pressez Suppr pour la supprimer. Vous pouvez aussi déposer un fichier de replay sur cette fenêtre.
sieve-show = Voir
    .games = Parties
    .starred = Favoris
    .finished = Terminées
    .everything = Avec faux départs
    .deleted = Corbeille
sieve-mode = Mode
    .any = Tous
    .challenges = Défis
sieve-order =
    .oldest = Plus anciens
    .longest = Plus longs
sieve-search = Chercher
    .example = Nom, règles ou date
star = Favori
unstar = Ôter des favoris
game-details = Cette partie
    .hint = Nommez-la, analysez-la, défiez-la, copiez-la, supprimez-la ou ouvrez son dossier.
    .example = De quoi vous en souvenir
    .tools = Analyser, défier, copier
    .delete = Une partie supprimée peut être restaurée. Son résultat et son or sont conservés.
show-in-folder = Ouvrir le dossier
download = Télécharger
folder-not-shown = impossible d’afficher { $path }
restore-game = Restaurer
game-deleted = « { $title } » supprimée.
game-restored = « { $title } » restaurée.
undo-delete = Restaurer
empty-deleted = Vider la corbeille
ask-empty-deleted = Les supprimer pour de bon ?
    .text = Les replays de toutes les parties supprimées seront perdus à jamais. Vos records et votre or sont conservés.
    .no = Les garder
    .yes = Tout supprimer
replay-in-the-way = Le replay n’a pas été déplacé, car un autre occupe déjà { $path }.
paste-replay = Coller un replay
    .hint = Ouvre un replay copié en texte, et le garde ici. Ctrl+V aussi.
replay-pasted = Collé
replay-pace = { $pace } pièces/s
