scene-vault = Le Coffre
    .line = Là où tout commence. L’or qui jonche le sol est à vous, et croît à chaque partie.
scene-pyramid = La Pyramide
    .line = Seule parmi les dunes, elle offre sa pointe d’or aux premiers rayons de l’aube.
scene-lighthouse = Le Phare
    .line = Un feu d’or sur le dernier rocher, que nulle tempête n’a jamais éteint.
scene-pavilion = Le Pavillon
    .line = Bâti sur un calme lac d’automne, pour que chaque visiteur le voie deux fois.
scene-temple = Le Temple
    .line = Ses marches percent la jungle et la brume, jusqu’au sanctuaire du soleil.
scene-hall = La Halle
    .line = Bois et flambées parmi les cimes enneigées, sous les aurores boréales.
scene-city = La Cité
    .line = Dôme après dôme, chacun garde pour la nuit un peu du couchant.
scene-orrery = Le Planétaire
    .line = Au-dessus des nuages, les cieux refondus en or se remettent à tourner.

site-bare = À bâtir
site-foundations = Fondations, { $percent } %
site-scaffolding = Échafaudages, { $percent } %
site-walls = Murs, { $percent } %
site-gilding = Dorure, { $percent } %
site-finished = Achevé
site-hoard = Votre trésor, { $percent } %
site-needs = Encore { $ounces } oz
site-cost = A coûté { $ounces } oz
site-holds = { $ounces } oz en banque
site-waits = Coûte { $ounces } oz, après { $before }
site-preview = Aperçu · { $stage }
scene-coming = Le décor se dessine…

wonders = Merveilles
    .detail = { $wonder }, à { $percent } % · vos records
    .all = Tout est bâti · vos totaux et records
    .first = Chaque partie terminée rapporte de l’or pour ses lignes et ses blocs. Cet or bâtit cette merveille, où vous pourrez ensuite jouer.
    .hour = Heure, comme au
    .level = Niveau { $level }
    .play-here = Choisir ce décor
    .build = Jouer pour bâtir
    .totals = Totaux et records
    .hide = Cacher
    .chosen = { $wonder } est désormais le décor de toutes les parties. Réglez Décor sur « Tour à tour » pour annuler.
backdrop = Décor
    .turns = Tour à tour
    .hint = Le lieu où vous jouez, et sa musique. Chaque merveille achevée rejoint la liste.
open-wonders = Toutes les merveilles
    .hint = Les montre toutes achevées, et vous laisse jouer dans chacune. Votre banque ne change pas.

earnings = +{ $ounces } oz
    .rows = { $ounces } oz pour { $count } { $count ->
        [one] ligne
       *[other] lignes
    }
    .blocks = { $ounces } oz pour { $count } { $count ->
        [one] bloc
       *[other] blocs
    }
    .medals = { $ounces } oz de médailles
    .none = Lignes et blocs valent de l’or
    .next = À venir : { $wonder }, { $percent } %
    .limited = Des règles modifiées ne rapportent pas plus vite qu’une bonne partie.
    .hint = Voyez ce que votre or bâtit.
unveiling = Une merveille est achevée
    .next = Vous pouvez y jouer. Prochain chantier : { $wonder }.
    .last = Vous pouvez y jouer, et vous les avez toutes bâties.
    .look = L’admirer
    .result = Voir le résultat
    .missed = { $wonder } : chantier achevé ! À voir dans Merveilles.

totals = Totaux
    .bank = En banque
    .ounces = { $ounces } oz
    .built = { $count } sur { $all }
    .time = Temps de jeu
    .hours = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
    .games = Parties et manches
    .pieces = Pièces
    .gold = Or et gâteaux
    .silver = Argent et biscuits
over-time = Évolution
    .chart = Courbe
    .bank = Or en banque
    .hint = La banque après chaque partie, ou vos résultats dans un type de partie. Les parties avec aide ne rapportent rien.
    .none = Terminez d’autres parties pour voir une courbe.

progress-found = { $games ->
        [one] Votre partie précédente a
       *[other] Vos { $games } parties précédentes ont
    } mis { $ounces } oz d’or en banque. À voir dans Merveilles.
progress-damaged = { $path } est endommagé : { $cause }. Votre progression a été reconstituée d’après vos résultats.
progress-bad-line = la ligne { $line } est illisible
progress-bad-sum = la somme de ses parties ne correspond pas à son total
progress-set-aside = Le fichier de progression endommagé est conservé sous { $path }.
progress-unread = { $path } reste tel quel : { $cause }. En attendant, votre progression est tirée de vos résultats.
