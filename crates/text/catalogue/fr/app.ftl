### Machine translation into French, with vous. Main terms:
### hold = hold, next = suite, queue = file, soft drop = soft drop, hard drop = hard drop, drop = poser,
### lock = verrouiller, flip = 180, hint = indice, ghost = fantôme, row, line = ligne, clear = effacer, field, board = grille,
### garbage = déchets, top out = déborder, fuse = fusionner, cast = couler, gold = or, silver = argent,
### snack = biscuit, cake = gâteau, squish = comprimer, handling = maniement, rule set = jeu de règles,
### room = salon, seat = place, leader = hôte, round = manche, Practice = Jeu libre, drill = exercice,
### review = analyse, Library = Archives, wonder = merveille, scene = décor, challenge = défi.
### Unchanged: T-spin, back-to-back, combo, perfect clear, kick, DAS, ARR, finesse, opener, fumen, seed, replay.

mode-marathon = Marathon
    .goal = Jouez jusqu’à déborder
mode-ultra = Ultra
    .goal = Effacez 150 lignes, vite
mode-sprint = Sprint
    .goal = Score maximal en 3 minutes
mode-death = Mortel
    .goal = Gravité triple, aucun délai
mode-40-lines = 40 lignes
    .goal = Effacez 40 lignes, vite
mode-dig = Mine
    .goal = Creusez 20 lignes, vite
rules-squares =
    .title = Carrés
    .description = Quatre pièces réunies en un carré de 4×4 fusionnent en or ou en argent.
rules-boxes =
    .title = Boîtes
    .description = Cuisez des pentominos en boîtes de biscuits et de gâteaux, et tenez le combo.
rules-modern =
    .title = Moderne
    .description = Sacs de sept pièces, T-spins, back-to-backs, combos et perfect clears.
sentence = { $text }.
date = { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }, { $time }

key-Left = ←
key-Right = →
key-Up = ↑
key-Down = ↓
key-Escape = Éch.
key-ShiftLeft = Maj G
key-ShiftRight = Maj D
key-ControlLeft = Ctrl G
key-ControlRight = Ctrl D
key-AltLeft = Alt G
key-AltRight = Alt Gr
key-Space = Espace
key-Enter = Entrée
key-Tab = Tab
key-Backspace = Ret. arr.
key-CapsLock = Verr. Maj
key-SuperLeft = Super G
key-SuperRight = Super D
key-ContextMenu = Menu
key-Insert = Inser
key-Delete = Suppr
key-Home = Début
key-End = Fin
key-PageUp = Pg préc
key-PageDown = Pg suiv
key-PrintScreen = Impr. écran
key-ScrollLock = Arrêt défil
key-Pause = Pause
key-NumLock = Verr. Num
key-Convert = Convertir
key-NonConvert = Non conv.
key-KanaMode = Mode kana
key-Add = Plus
key-Subtract = Moins
key-Multiply = Multiplier
key-Divide = Diviser
key-Decimal = Point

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

binding-replaces = Validez, puis pressez la nouvelle touche. Suppr la retire.
binding-add = Ajouter pour « { $control } »
binding-clear = Vider « { $control } »
ask-preset-default = Rétablir les touches d’origine ?
    .text = Vos commandes pour cet appareil seront remplacées.
    .no = Les garder
    .yes = Remplacer
ask-preset-modern = Passer au profil moderne ?
    .text = Vos touches seront remplacées.
    .no = Les garder
    .yes = Remplacer
binding-swap = { $button } sert déjà
    .move = Déplacer ici
    .swap = Échanger
    .text = { $button } sert déjà à « { $rival } ». Vous voulez l’attribuer à « { $control } ».
    .both = Pour les deux
binding-conflict = { $button } : aussi { $control }
binding-taken = { $button } sert aussi à l’autre joueur
none = Néant
preset-default = Profil par défaut
preset-classic = Profil classique
    .hint = Espace pose sans verrouiller, et H met en hold.
preset-modern = Profil moderne
    .hint = Espace fait un hard drop, et C met en hold.
binding-press = { $kind ->
        [button] Pressez un bouton… { $seconds }
       *[key] Une touche, ou Échap
    }

ask-clear-board = Vider la grille ?
    .text = Toutes les cases seront effacées.
    .no = Garder
    .yes = Vider
ask-discard-board = Ignorer vos modifications ?
    .text = La grille redeviendra comme avant.
    .no = Continuer
    .yes = Ignorer
brush-erase = Gomme
brush = Choisissez une couleur et faites glisser sur la grille. Le clic droit gomme. Les cases qui forment une pièce entière en deviennent une.
    .hint = Pinceau : { $brush }
editor-paint = Peindre
editor-pieces = File
editor-share = Partage
editor-undo = Ctrl+Z et Ctrl+Y marchent aussi.
paint-by-keys = Peindre au clavier
clear-board = Vider la grille
no-gravity = Sans gravité
copy-fumen = Copier fumen
fumen-not-copied = Copie impossible : { $cause }.
paste-fumen = Coller un fumen
    .hint = Lit un fumen dans le presse-papiers, seul ou dans un lien. Ctrl+V aussi.
    .detail = Feuilletez-le, jouez la suite ou exercez-vous. Ctrl+V marche aussi.
cancel = Annuler
queue = Chaque bouton ajoute sa pièce à la file.
    .random = Hasard
    .then-random = { $pieces }, puis au hasard
remove-last = Ôter dernière
clear-queue = Vider la file
held-piece = Hold
    .none = Vide
fumen-not-pasted = Collage impossible : { $cause }.
fumen-both = { $first }, et { $second }
painting = Peinture
    .help = Déplacez-vous avec les flèches. Entrée ou A remplit une case vide et vide une case pleine. Échap ou B ramène aux outils.
done = OK
fumen-copied = { $losses ->
        [none] Copié.
       *[other] Copié, mais { $losses }.
    }
fumen-pasted = { $losses ->
        [none] Collé.
       *[other] Collé, mais { $losses }.
    }

stand-in-name = Bot · niveau { $level }
match-differs = La partie de { $name } diffère de la vôtre à { $time } : le résultat ne compte pas. Le replay est conservé.
match-cut-off = Le contact a été perdu : le résultat est peut-être différent de l’autre côté.
chat-line = { $name } : { $text }
reach-unknown = Recherche d’un accès depuis l’extérieur…
reach-internet = { $room ->
        [private] Où qu’ils soient, vos amis peuvent entrer avec l’invitation.
       *[open] Où qu’ils soient, vos amis peuvent entrer avec l’invitation, ou via { $address }.
    }
reach-relay = Où qu’ils soient, vos amis peuvent entrer avec l’invitation. Le relais vous met en contact.
reach-relay-silent = Le relais ne répond pas. { $reach }
reach-ipv6 = { $room ->
        [private] Vos amis en IPv6 peuvent entrer avec l’invitation, si votre routeur le permet.
       *[open] Vos amis en IPv6 peuvent entrer avec l’invitation, ou via { $address }, si votre routeur le permet.
    }
reach-local-network = Ce salon est inaccessible de l’extérieur. { $room ->
        [private] Depuis votre réseau, on peut entrer avec l’invitation.
       *[open] Depuis votre réseau, on peut entrer avec l’invitation, ou via { $address }.
    }
reach-loopback = { $room ->
        [private] Seul cet ordinateur peut entrer avec l’invitation.
       *[open] Seul cet ordinateur peut entrer avec l’invitation, ou via { $address }.
    }

lesson-move = Déplacer, lâcher
    .text = Amenez la pièce au-dessus du contour blanc avec [{ $left }] et [{ $right }], puis pressez [{ $hard_drop }] pour la lâcher et la verrouiller.
    .moral = Quatre pièces qui remplissent un carré de 4×4 fusionnent. Mélangées, elles donnent de l’argent.
lesson-turn = Tourner
    .text = Tournez chaque pièce avec [{ $cw }] ou [{ $ccw }] pour qu’elle épouse le contour, puis lâchez-la avec [{ $hard_drop }].
    .moral = Quatre pièces identiques donnent de l’or, qui vaut deux fois plus que l’argent.
lesson-tuck = Tuck
    .text = [{ $soft_drop }] descend la pièce en douceur. [{ $drop }] la pose sans la verrouiller : elle peut encore glisser. Posez-la près du trou, glissez-la dedans avec [{ $left }], puis verrouillez-la avec [{ $hard_drop }].
    .moral = Une pièce posée attend un instant avant de se verrouiller.
lesson-hold = Hold
    .text = Cette pièce ne convient pas. Mettez-la de côté avec [{ $hold }] et jouez la suivante.
    .moral = La pièce mise de côté revient au hold suivant. Gardez-en une pour le carré qui l’attend.
lesson-cut = Pièce coupée
    .text = Lâchez cette pièce dans le trou pour effacer la ligne, et regardez ce qu’il en reste.
    .moral = Une pièce coupée par une ligne est fêlée et ne fusionnera jamais. Finissez votre carré avant d’effacer ses lignes.
lesson-gold = Faire de l’or
    .text = À présent, un carré entier, avec quatre T. [{ $flip }] retourne la pièce.
    .moral = Un carré ne rapporte rien tout de suite. Il paie quand ses lignes s’effacent.
lesson-cash-in = Encaisser
    .text = Chaque ligne vaut 1, plus 10 dans l’or ou 5 dans l’argent. Quatre lignes d’un coup ajoutent 1. Redressez la pièce longue et lâchez-la dans le trou.
    .moral = 4 + 1 + 40 = 45 points, contre 5 pour les mêmes lignes sans or. À vous la fortune !
lesson-snack = Un biscuit
    .text = En Boîtes, les pièces qui remplissent un rectangle de 3×3, 3×4 ou 3×5 fusionnent. Lâchez celle-ci sur sa partenaire avec [{ $hard_drop }].
    .moral = Des pièces de même couleur donnent un biscuit.
lesson-squish = Comprimer
    .text = Une pièce posée peut se faufiler dans un trou. Amenez-la au-dessus du contour, posez-la avec [{ $drop }], comprimez-la avec [{ $soft_drop }], puis verrouillez-la avec [{ $hard_drop }].
    .moral = Une pièce se comprime si l’une de ses cases a la voie libre vers le bas.
lesson-cake = Un gâteau
    .text = Des couleurs mêlées donnent un gâteau, qui vaut deux biscuits, et plus la boîte est large, plus elle rapporte. Finissez le gâteau, puis effacez ses lignes. Tournez avec [{ $cw }] ou [{ $ccw }].
    .moral = Des lignes effacées coup sur coup font monter un combo, jusqu’à 20 par ligne. Les fusions l’entretiennent.

setting-width = Largeur
    .hint = Colonnes de la grille.
setting-height = Hauteur
    .hint = Lignes visibles de la grille.
setting-hidden_rows = Lignes cachées
    .hint = Lignes au-dessus de la grille, où les pièces apparaissent.
setting-randomizer = Tirage
    .hint = Uniforme tire chaque pièce au hasard. Sac donne chaque pièce une fois, puis remélange.
setting-previews = Aperçus
    .hint = Nombre de pièces à venir affichées.
setting-rotation = Kicks
    .hint = Où une pièce peut être décalée quand sa rotation est bloquée.
setting-spawn = Entrée
    .hint = Turbo cherche de la place alentour. Fixe n’essaie qu’un endroit.
setting-lock_delay = Délai de pose
    .hint = Combien de temps une pièce reste posée avant de se verrouiller.
setting-lock_resets = Relances
    .hint = Combien de fois un mouvement peut relancer le délai de pose.
setting-floor_kicks = Kicks au sol
    .hint = Combien de fois une rotation peut soulever une pièce.
setting-squish = Comprimer
    .hint = Le soft drop comprime une pièce posée à travers un trou.
setting-avalanche = Avalanche
    .hint = Un spin qui complète une ligne fait tout s’ébouler en dessous.
setting-gravity = Gravité
    .hint = Une vitesse fixe, en lignes par seconde, ou la courbe qui monte au fil du jeu.
setting-min_soft_drop = Soft drop minimal
    .hint = Vitesse minimale du soft drop, même sans gravité. 0 pour désactiver.
setting-das = Délai de répétition (DAS)
    .hint = L’attente avant qu’une direction maintenue se répète.
setting-arr = Répétition auto (ARR)
    .hint = Le temps entre deux répétitions. À 0, la pièce file jusqu’au mur.
setting-soft_drop_factor = Vitesse du soft drop
    .hint = Par combien le soft drop multiplie la gravité.
setting-edge_spawn = Entrée au bord
    .hint = Quand une direction maintenue fait apparaître la pièce suivante contre ce bord.
setting-overhold_guard = Anti-maintien
    .hint = Durée pendant laquelle une nouvelle pièce ignore une direction ou un soft drop déjà maintenus. 0 pour désactiver.
setting-drop_guard = Anti-double drop
    .hint = Durée sans hard drop après qu’une pièce s’est verrouillée seule. 0 pour désactiver.
setting-soft_drop_first = Soft drop d’abord
    .hint = Un soft drop maintenu passe avant le déplacement : la pièce tombe dans le trou qu’elle survole.
value-uniform = Uniforme
value-bag = Sac
value-turbo = Turbo
value-fixed = Fixe
value-charged = Chargée
value-held = Tenue
value-off = Non
value-unlimited = Illimité
value-curve = Courbe
value-instant = Immédiat
value-srs = SRS
value-srs-plus = SRS+

skip-lesson = Passer la leçon
    .hint = { $key } quitte le tutoriel.
lesson-count = Leçon { $number } sur { $count }
lesson-missed = Presque. Visez le contour blanc.
tutorial-finish = Jouer pour de bon
tutorial-next = Suite
tutorial = Tutoriel
    .offer = Vous débutez ? Le tutoriel dure trois minutes.
ask-leave-tutorial = Quitter le tutoriel ?
    .text = Il reprendra à la première leçon.
    .no = Non
    .yes = Quitter

records = Records
    .hint = Choisissez un résultat pour voir son replay.
    .none = Aucun résultat. Terminez une partie pour la voir ici.
records-order = Tri
records-best = Meilleurs
records-history = Plus récents
records-game = Jeu
    .hint = Les parties avec règles modifiées, seed choisie ou coups annulés sont classées à part.
records-custom = { $rules } ({ $number ->
        [1] perso
       *[other] perso { $number }
    })
count-points = { $score } pts
count-blocks = { $block } ×{ $count }
count-lines = { $count } { $count ->
        [one] ligne
       *[other] lignes
    }

replay-unfinished = inachevée
count-players = { $count } joueurs
replay-won = gagnée par { $name }
replay-drawn = égalité
replay-topped-out = débordement
replay-changed = modifié : { $settings }

say-hello = Bonjour
say-good-game = Bien joué
say-one-moment = Un instant
say = Dire
    .example = Écrivez, puis Entrée
    .too-fast = Patientez un peu avant d’écrire à nouveau.

public-relay = Relais public
connection = Connexion
    .note = Les parties passent directement de joueur à joueur. Aucun tiers n’est contacté, sauf si vous choisissez un relais.
    .hint = Découverte, routeur et relais.
discovery = Découverte
    .hint = Liste les salons ouverts sur votre réseau, et y annonce le vôtre.
port-mapping = Ouvrir le port
    .hint = Demande à votre routeur de laisser entrer vos amis quand vous êtes dans un salon.
port = Port
    .example = { $port } s’il est libre
    .hint = Le port UDP des salons que vous ouvrez.
    .mistake = Un port est un nombre, 65535 au plus.
public-address = Adresse publique
    .hint = L’adresse de votre routeur, si vous avez redirigé le port vous-même. Elle figure dans vos invitations.
    .mistake = Une adresse s’écrit comme 203.0.113.5, sans port.
    .private = Cette adresse n’est pas sur Internet. La page d’état de votre routeur indique la bonne.
relay = Relais perso
    .hint = L’URL d’un relais iroh, à la place des relais publics. Il voit qui joue avec qui, mais pas la partie.

ask-give-up = Abandon ?
    .text = Vous restez dans le salon et regardez la suite.
    .no = Continuer
    .yes = Abandon
waiting-for-others = En attente des autres…
waiting-to-forfeit = On attend { $names } · forfait dans { $seconds } s
watching = Spectateur · { $key } pour le menu
match-goes-on = Le match continue
back-to-match = Retour au match
to-room = Retour au salon
give-up = Abandon
rematch = Revanche
    .hint = Vous déclare prêt et vous ramène au salon.

room-has-relay = Le salon a un relais
start-anyway = Forcer le départ
    .hint = Lance la manche. Ceux qui ne sont pas prêts la regardent.
ask-leave-room = Quitter le salon ?
    .text = Le salon continuera sans vous.
    .no = Non
    .yes = Quitter
private-room = Salon privé
room = Salon
inviting = Inviter des amis
not-ready = Pas prêt
ready = Prêt
copy-invite = Invitation
    .done = L’invitation est copiée. Envoyez-la à vos amis.
    .hint = Une fois copiée, elle reste valable après votre départ, tant que des amis déjà présents sont restés.
    .early = Copiée, mais la recherche d’un accès extérieur continue. Recopiez-la dans un instant.
watch-match = Suivre
last-match = Dernier match
remove = Exclure…
    .title = Exclure un joueur
    .private = Les anciennes invitations ne marcheront plus.
    .open = Ce joueur pourra revenir. Seul un salon privé l’en empêche.
nobody = Personne
hand-over = Céder…
    .title = Céder le rôle d’hôte
    .text = L’hôte fixe le format, et peut lancer une manche ou exclure un joueur.
use-public-relay = Utiliser un relais public
    .sees = Un relais public, géré par n0.computer, met en contact les amis qui n’arrivent pas à entrer : il voit votre adresse et avec qui vous jouez, mais jamais la partie ni les messages.
    .hint = Ce choix est mémorisé. Vous pouvez l’annuler dans Connexion.
    .done = Votre invitation a changé : recopiez-la. Le relais reste actif jusqu’à ce que vous le coupiez dans Connexion.
use-relay = Utiliser ce relais
    .sees = Le relais { $url } verrait votre adresse et avec qui vous jouez, mais jamais la partie ni les messages.
    .hint = Pour ce salon seulement.
room-tabs = Page du salon
room-terms = Format
room-options = Options
room-seat = Votre place
    .note = Vous gardez votre maniement. Les bots rejoignent la plus petite équipe.
room-tally = Bilan
tally-matches = Matchs
tally-rounds = Manches
sit-out = Regarder
    .hint = Vous regardez, et personne ne vous attend.
joining = Connexion
    .text = On frappe à la porte…
no-room = Hors du salon

rejoin = Revenir
    .hint = Retourne au salon où vous étiez à la fermeture du jeu. Vos victoires sont gardées sous votre nom.
your-name = Votre nom
    .example = Ce que voient les autres
open-room = Ouvrir un salon
    .hint = Toute personne sur votre réseau, ou ayant votre adresse ou l’invitation, peut entrer.
open-private-room = Ouvrir un salon privé
    .hint = Seuls ceux à qui vous donnez l’invitation peuvent entrer.
join-friend = Rejoindre un ami
invite = Invitation ou adresse
    .example = bullion2…  ou  192.168.1.20
    .hint = Tapez-la ou collez-la, puis pressez Entrée.
    .missing = Collez d’abord une invitation, ou tapez une adresse.
    .alone = Invitation
paste-and-join = Coller et entrer
    .hint = Lit l’invitation dans le presse-papiers.
    .none = Ce texte ne contient pas d’invitation. Si c’est une adresse, choisissez Entrer.
join = Entrer
nearby = Sur votre réseau
    .none = Aucun salon pour l’instant. Ils s’afficheront ici.
    .off = Découverte désactivée.
listed-incompatible = autre version de Bullion
listed-playing = en jeu ; venez regarder
listed-waiting = en attente de joueurs
network = En réseau
    .detail = Ouvrez un salon ou rejoignez un ami. Sans serveur ni compte.

outlook-you = La manche n’attend plus que vous.
free-seat = { $count } { $count ->
        [one] place libre
       *[other] places libres
    }
outlook-playing = Une manche est en cours.
outlook-watching = Les places sont prises : vous regarderez.
outlook-alone = Invitez un ami, ou mettez des bots aux places libres.
outlook-waiting = On attend { $names }.
outlook-ready = La manche commence quand tout le monde est prêt.
member-leads = hôte
member-watches = regarde
count-wins = { $count } { $count ->
        [one] victoire
       *[other] victoires
    }
member-you = vous
member-silent = sans réponse
member-sits-out = ne joue pas
member-rounds = manches : { $wins } sur { $rounds }
route-local = même réseau
route-direct = direct
route-relay = par relais
route-through-member = via les autres
only-link = Vous êtes le seul lien avec { $names }. Si vous partez, le salon sera scindé.
outlook-unlisted = En attente d’une place dans le salon…
outlook-sitting-out = Vous ne jouez pas : vous regarderez.

rule-set = Règles
    .custom = { $rules } (perso)
    .hint = Les fichiers de règles placés dans rules/, dans le dossier de données, figurent aussi ici.
terms-hint = L’hôte fixe ce format. Les fichiers de règles sont transmis au salon, et chacun garde son maniement.
seats = Places
    .hint = Une fois les places prises, les nouveaux venus regardent.
spare-seats = Places libres
    .empty = Vides
    .bots = Bots, niveau { $level }

ask-reset-handling = Oublier votre maniement ?
    .text = Chaque jeu de règles retrouvera son propre maniement.
    .no = Le garder
    .yes = L’oublier
try-handling = Essayer
    .hint = Vos touches déplacent la pièce jusqu’à ce que vous pressiez { $key }.
reset-handling = Suivre les règles jouées
    .hint = Ce que vous n’avez pas modifié suit le jeu de règles en cours.
handling = Maniement
    .detail = DAS, ARR, soft drop et protections, avec une grille d’essai
stop-trying = Stop

backend-auto = Automatique
backend-dx12 = Direct3D 12
backend-metal = Metal
backend-vulkan = Vulkan
backend-gl = OpenGL
backend = Rendu
    .hint = S’applique au prochain lancement. Changez-en si l’image est lente ou incorrecte.
field-look = La grille
ghost = Pièce fantôme
    .hint = Visibilité du point de chute. 0 le masque.
grid = Trame
dimming = Assombrir le décor
    .hint = Assombrit le décor pendant une partie, mais pas dans les menus.
particles = Particules
    .hint = Quantité d’étincelles et de pièces d’or.
settings = Réglages
    .hint = Les réglages sont enregistrés dans { $path }
    .detail = Commandes, stats, image et son
controls = Commandes
picture = Image
sound = Son
accessibility = Accessibilité
rebind-keys = Changer les touches ou le profil
rebind-buttons = Changer les boutons
dead-zone = Zone morte du stick
    .hint = L’inclinaison à partir de laquelle un stick réagit.
countdown = Décompte
show-keys = Voir les touches en jeu
quality-auto = Automatique ({ $quality })
quality-low = Bas
quality-medium = Moyen
quality-high = Élevé
quality = Détails
    .hint = Bas retire le halo et le grain fin. Rendu par { $adapter }.
vsync = Vsync
    .hint = Activée, l’image suit la cadence de l’écran. Sinon, elle réagit un peu plus vite, mais peut se déchirer.
music = Musique
effects = Effets
buffer = Tampon
    .frames = { $count } trames
    .hint = Plus petit, il réagit plus vite. Augmentez-le si le son grésille.
palette-standard = Standard
palette-red-green = Daltonien rouge-vert
palette-blue-yellow = Daltonien bleu-jaune
colours = Couleurs
patterns = Motifs
    .hint = Donne à chaque couleur son propre symbole.
reduced-motion = Animations réduites
    .hint = Ni secousses, ni particules, ni reflets mouvants.
no-flashing = Sans flashs
    .hint = Ni flashs ni pulsations.
interface-scale = Taille de l’interface

custom-fusing = Fusion
ask-discard-rules = Abandonner ces règles ?
    .text = Elles n’ont pas été enregistrées.
    .no = Continuer
    .yes = Abandon
keep-a-piece = Gardez au moins une pièce.
my-rules = Mes règles { $number }
    .saved = « { $title } » enregistré dans { $path }
section = Section
custom-field = Grille
custom-movement = Mouvement
custom-game = Partie perso
    .origin = Sur la base de { $rules }. Les résultats avec règles modifiées sont classés à part.
    .hint = Modifiez la grille, les pièces ou toute autre règle.
save-rules = Sauver
    .hint = Enregistre ce jeu de règles dans un fichier que vous pouvez modifier et partager.
    .name = Nom
    .example = Ce qui les distingue
    .description = Description
    .unnamed = Donnez un nom à ces règles.
    .keep = Enregistrer ces règles

best = Record { $best }
    .none = Aucun record
    .graded = { $grade } · { $best }
play = Jouer
    .detail = Campagne, défis du jour, neuf modes et jeu libre
practice = Jeu libre
    .hint = Pas de gravité, annulation à volonté et une grille à peindre.
    .waiting = À vous de jouer

ask-restart = Relancer ?
    .text = Cette partie s’arrêtera sans résultat. Son replay sera conservé.
    .no = Continuer
    .yes = Relancer
ask-false-start = Relancer ?
    .text = Cette partie s’arrêtera sans résultat. Trop courte, elle ne sera pas conservée.
    .no = Continuer
    .yes = Relancer
paused = Pause
    .practice = Jeu libre en pause
resume = Reprendre
edit-board = Éditer grille
restart = Relancer
    .handling = Relancer avec ce maniement
    .hold = Tenez pour relancer
handling-waits = Cette partie garde son maniement de départ.
leave = Quitter
    .solo = Vous pourrez continuer depuis l’écran titre.
pause-and-edit = Pause, édition

ended-goal = Terminé
ended-time = Temps écoulé
ended-pieces = Plus de pièces
ended-lost = Partie finie
play-again = Rejouer
    .hint = { $key } permet de rejouer à tout moment.
watch-replay = Voir le replay
with-help = avec aide
new-best = Nouveau record ! L’ancien était de { $best }.
    .title = Record battu !
first-result = Votre premier résultat ici.
your-best = Votre record : { $best }.
figure-score = Score
figure-time = Temps
figure-lines = Lignes
figure-spins = Spins
figure-level = Niveau

timeline = Déroulé
    .hint = Gauche et Droite passent d’une pièce à l’autre.
replay-play = Lire
last-piece = Pièce préc.
next-piece = Pièce suiv.
slower = Ralentir
faster = + vite
take-over = Jouer d’ici

learn = Guide
    .detail = Tutoriels et règles
library = Archives
    .hint = Vos parties et leurs replays, vos records et vos totaux.
ask-quit = Quitter Bullion ?
    .text = Vous pourrez continuer une partie interrompue la prochaine fois.
    .no = Non
    .yes = Oui
quit = Quitter
bullion = Bullion
    .motto = Quatre pièces. Un carré. De l’or massif.
continue-practice = Continuer le jeu libre
continue = Continuer
game-waiting = { $mode }, à { $time }

ask-leave-match = Quitter le match ?
    .text = Le match s’arrêtera pour tous, et son score sera perdu.
    .no = Non
    .yes = Quitter le match
ask-skip-round = Passer cette manche ?
    .text = Personne ne la gagnera.
    .no = Continuer
    .yes = Passer
player-name = Joueur { $number }
guest-name = Invité { $number }
skip-round = Passer la manche
next-round = Manche suiv.
first-to = Premier à { $rounds }.
bot-forfeits = { $name } déclare forfait : { $cause }

players = Joueurs
versus = Versus
    .detail = Jusqu’à huit, ici ou en réseau
start = Lancer
left-keys = Côté gauche
    .hint = Voir ou changer les touches pour jouer à deux sur un clavier.
right-keys = Côté droit
guest-unknown = Cet invité ne figure pas dans le fichier de réglages.
guest-needs-modern = Un bot invité ne joue qu’en règles Moderne.
seat-gamepad = Manette { $number }
    .hint = Les manettes sont numérotées par ordre de première utilisation.
seat-bot = Bot, niveau { $level }
    .hint = Le niveau 1 est lent et étourdi ; le niveau 5, ni l’un ni l’autre.
seat = Place { $number }
gamepad-missing = La manette { $number } n’est pas connectée. Branchez-la et pressez un de ses boutons, ou attribuez sa place à quelqu’un d’autre.
one-team = Il n’y a qu’une équipe : c’est donc chacun pour soi.
seat-details = Noms et équipes
    .hint = Nom, équipe, handicap et maniement de chaque place.
match-options = Options du match
    .hint = Pression, force de l’or et annulation des attaques.

usual-options = Options habituelles
    .hint = Les plus agréables à jouer.

seat-name = Nom
    .hint = Laissez vide pour garder le nom habituel.
usual-handling = Maniement habituel
    .hint = Donne à cette place le maniement choisi dans Réglages.
ask-usual-handling = Revenir au maniement habituel ?
    .text = Les valeurs propres à cette place seront perdues.
    .no = Les garder
    .yes = Y revenir

countdown-go = GO

score-chart = Évolution du score
history-chart = Graphique de { $first } à { $last }, entre { $least } et { $most }

picker = { $name } : { $value }
switch-on = Oui
switch-off = Non

saving-recovered = Ce qui n’avait pas pu être enregistré l’est à présent.
gamepad-unplugged = La manette a été débranchée.
screenshot-saved = Enregistré : { $path }

control-left = Gauche
control-right = Droite
control-cw = Rot. droite
control-ccw = Rot. gauche
control-flip = 180
control-soft-drop = Soft drop
control-drop = Poser
control-hard-drop = Hard drop
control-hold = Hold
control-target-prev = Cible préc.
control-target-next = Cible suiv.
control-pause = Pause
control-restart = Relancer
control-back = Retour
control-undo = Annuler
control-redo = Refaire
control-coach = Coach
control-full-screen = Plein écran
control-screenshot = Capture

numpad-key = Num { $key }

device-keyboard = Clavier
device-left-keys = Clavier, gauche
device-right-keys = Clavier, droite
device-gamepad = Manette

file-not-saved = impossible d’enregistrer { $path }
file-too-large = le fichier dépasse la limite de { $kb } ko

coach = Coach
coach-lost = Coach : un bloc de perdu
coach-hold = Coach : hold, puis le contour
coach-outline = Coach : le contour blanc

fumen-width = un fumen fait 10 de large, et cette grille { $width }
fumen-loses-top = tout ce qui dépasse 23 lignes est omis
fumen-loses-blocks = les blocs fusionnés deviennent gris
fumen-loses-other-pieces = les pièces autres que les sept tétrominos deviennent grises
fumen-loses-cut = les pièces coupées ne sont pas marquées comme telles
fumen-loses-queue = la file est omise, car elle contient d’autres pièces que les sept tétrominos
fumen-loses-long-queue = la file est limitée à 4 000 pièces
fumen-too-many-pages = le fumen dépasse la limite de { $count } pages
fumen-loses-garbage = sa ligne de déchets en attente a été omise
fumen-too-large = le texte dépasse la limite de { $kb } ko
fumen-missing = ce texte ne contient pas de fumen ; un fumen commence par v115@ ou v110@
fumen-damaged = le fumen est endommagé ou tronqué
fumen-does-not-fit = le fumen ne tient pas dans cette grille

game-taken = Cette partie a été reprise dans une autre fenêtre.

too-many-rule-files = { $path } : seuls les { $count } premiers fichiers de règles sont lus
rules-name-taken = { $path } : le nom `{ $name }` est pris ; donnez-en un autre avec name = "…"
rules-not-loaded = non chargé : { $fault }

settings-mistake = { $path } : { $mistake }. Le fichier reste tel quel en attendant une correction.

expected-seat = une place vaut "keyboard", "gamepad", de "bot 1" à "bot 5" ou "guest 1", et non { $found }

result-unfinished = Inachevée
replay-gone = Le replay de cette partie n’est plus dans { $folder }.
record-newer = la version { $version } est trop récente pour ce jeu ; mettez Bullion à jour
record-bad-name = `game` doit être un simple nom de fichier
record-skipped = le résultat { $path } a été ignoré : { $cause }

expected-address = il faut une adresse telle que 203.0.113.5, sans port
expected-seats = il faut de 2 à 8 places, dont deux au plus au clavier
expected-number = il faut un entier de { $min } à { $max }, et non { $found }

settings-not-saved = les réglages n’ont pas été enregistrés dans { $path }
settings-have-mistake = le fichier contient une erreur : { $mistake }
settings-too-large = le fichier dépasserait { $kb } ko

back = Retour
piece = Pièce { $letter }
mode = Mode
garbage = Déchets
garbage-directed = Ciblés
    .hint = Vous visez un adversaire. Vos attaques annulent d’abord les lignes qui vous attendent.
garbage-potato = Patate chaude
    .hint = Toutes les attaques vont à qui tient la patate, jusqu’à ce que ce joueur efface une ligne.

rounds-to-win = Manches à gagner
    .hint = Le premier à gagner ce nombre de manches remporte le match.
pressure = Pression
    .title =
        { $name ->
            [off] Non
            [slow] Lente
           *[normal] Normale
            [fast] Rapide
        }
    .hint = Les attaques s’intensifient dès { $grows }, et dès { $rises } des lignes montent d’elles-mêmes.
    .hint-off = Les attaques ne s’intensifient jamais : à niveau égal, une manche peut s’éterniser.
blocks-by-value = L’or envoie plus
    .hint = Les blocs attaquent selon leur valeur, les lignes ordinaires à moitié : quatre lignes en envoient 2, dans l’argent 6, dans l’or 10.
cancel-in-flight = Attaques annulées en vol
    .hint = Votre attaque annule aussi celles qui sont encore en route vers vous.
saving-clear = Une ligne vous sauve
    .hint = Une pièce verrouillée au-dessus de la grille ne vous élimine pas si elle efface une ligne.
team = Équipe
    .none = Sans
    .hint = Les équipiers ne s’attaquent jamais, et gagnent ensemble.
handicap = Handicap
    .amount =
        { $percent ->
            [0] Aucun
           *[other] { $percent } %
        }
    .hint = Pour un joueur plus fort, qui envoie d’autant moins et reçoit d’autant plus.

unit-gravity = { $number } G
milliseconds = { $number } ms

game-pause = Pause
game-menu = Menu

round-void = Cette manche ne compte pas.
standings = Classement
victory = Victoire
wins-match = { $name } remporte le match.
wins-round = { $name } remporte la manche.
round-drawn = Manche nulle.
standings-you = Vous
figure-wins = Manches
    .of = { $wins } sur { $rounds }
figure-knockouts = K.-O.
figure-pace-short = Pièces/s
figure-attack = Attaque/min

help-scoring = Points
help-moves = Combos et compression
help-control-flip = { $control } (demi-tour)
help = Comment jouer
    .detail = Les règles, toutes les façons de former un bloc, et les touches.
gallery = Galerie
    .all = Les { $count } façons de former un bloc, par valeur décroissante.
    .some = Les { $count } premières façons de former un bloc, par valeur décroissante.
help-topic = Sujet
help-block = { $block } : +{ $points } par ligne
help-squares-fuse = Remplissez une ligne pour l’effacer. Quatre pièces entières réunies en un carré de 4×4 fusionnent : en or si elles sont identiques, en argent sinon.
help-squares-score = Une ligne vaut 1, plus 10 par carré d’or traversé et 5 par carré d’argent. Quatre lignes d’un coup ajoutent 1. Quatre lignes ordinaires font donc 5, dans l’or 45, et dans deux carrés d’or 85.
help-squares-cut = Une pièce coupée par une ligne se ternit, se fêle et ne fusionnera jamais. Un carré coupé garde sa valeur.
help-squares-speed = Chaque point accélère un peu la chute des pièces.
help-squares-credit = Les carrés sont inspirés de The New Tetris, et les kicks de Turbo Fat.
help-boxes-fuse = Des pièces entières qui remplissent un rectangle de 3×3, 3×4 ou 3×5 fusionnent en biscuit si elles sont de même couleur, en gâteau sinon. Chaque ligne d’une boîte vaut 5 par colonne au-delà de deux, ou 10 pour un gâteau.
help-boxes-combo = Des lignes effacées coup sur coup font monter un combo, jusqu’à 20 par ligne. Il s’arrête après deux pièces de suite sans ligne ni fusion.
help-boxes-squish = Faites un soft drop sur une pièce posée pour la comprimer à travers un trou.
help-boxes-credit = Ces règles sont inspirées de Turbo Fat.
help-modern-rules = Les règles des jeux compétitifs actuels : les pièces arrivent par sacs mélangés de sept, rien ne fusionne, et le niveau monte toutes les dix lignes. Les points sont multipliés par le niveau.
help-table-rows = Lignes
help-table-plain = Normal
help-table-mini = Mini T-spin
help-table-spin = T-spin
help-table-perfect = Perfect clear
help-modern-spin = Un T-spin est un T dont le dernier mouvement est une rotation, avec trois coins de son cadre occupés.
help-modern-chains = Un quad ou un spin qui en suit un autre est un back-to-back, et rapporte moitié plus. Dans un combo, chaque coup ajoute 50 de plus que le précédent.
help-control-drop = { $control } (sans verrouiller)
help-control-practice = { $control } (en jeu libre)
help-control-versus = { $control } (en versus)
help-control = { $control }

learn-squares = Tutoriel Carrés
    .detail = Déplacement, rotation, hold, et votre premier lingot.
learn-boxes = Tutoriel Boîtes
    .detail = Biscuits, gâteaux et compression.

welcome = Comment aimez-vous jouer ?
    .note = Les flèches déplacent la pièce. 180 la retourne. Poser la descend et la laisse glisser ; le hard drop la verrouille aussitôt. Tout se modifie dans Réglages.
welcome-classic = Classique
    .detail = Les touches de Bullion, et un soft drop en douceur.
welcome-modern = Moderne
    .detail = Les touches et le maniement vif des jeux de blocs actuels.
tutorial-offer = Coulez votre premier lingot
    .text = Quatre pièces en un carré de 4×4 fusionnent en argent ou en or. Le tutoriel vous l’apprend en trois minutes, et finit par une vraie partie.
    .start = Lancer le tutoriel
    .later = Plus tard

fuse-add = Ajouter un bloc
    .hint = Les pièces entières qui remplissent le rectangle d’un bloc fusionnent. Les premiers blocs ont la priorité.
fuse-remove = Retirer ce bloc
fuse-none = Rien ne fusionne avec ces règles.
fuse-block = Bloc
    .number = { $number } sur { $count }
fuse-name = Nom
fuse-value = Points par ligne
fuse-same = Fait de
    .any = Toutes pièces
    .colour = Une couleur
    .kind = Pièces identiques
fuse-look = Aspect
    .gold = Or
    .silver = Argent
    .glaze = Glaçage
    .layers = Mille-feuille

ask-replace-rules = Remplacer ces règles ?
    .text = Un jeu de règles porte déjà ce nom. Son fichier sera réécrit, sans ses commentaires.
    .no = Garder
    .yes = Remplacer
delete-rules = Effacer
    .done = Supprimé : { $path }
ask-delete-rules = Supprimer ces règles ?
    .text = Leur fichier sera supprimé. Vos records et replays sont conservés.
    .no = Garder
    .yes = Supprimer

versus-here = Sur cet ordinateur
    .detail = Contre des bots, ou des amis à la manette et sur un même clavier.

general = Général
language = Langue
    .auto = Système ({ $language })
    .note = Ceci est une traduction automatique. Pour la corriger, modifiez la ligne dans { $folder }, dans les sources du jeu, et envoyez la modification.
    .copy = Copier l’adresse de ce dossier
your-data = Vos données
    .browser = Elles ne sont gardées que dans ce navigateur, et disparaissent si vous effacez les données du site.
export = Exporter
    .detail = Records, replays, or et réglages, en un fichier
    .done = Vos données sont dans { $path }.
    .too-large = un export contient au plus { $mb } Mo, en { $count } fichiers
import = Importer
    .detail = Ajouter un fichier d’un autre ordinateur ou navigateur
    .question = { $file } ajoutera { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } et { $ounces } oz d’or aux vôtres, avec leurs records. C’est définitif. Ses touches, son maniement, son apparence et son nom doivent-ils aussi remplacer les vôtres ?
    .keep-settings = Garder mes réglages
    .take-settings = Prendre ses réglages
    .none = Aucun fichier choisi. Vous pouvez aussi le déposer sur cette fenêtre, ou lancer : bullion data import FICHIER
    .done =
        { $count ->
            [0] Aucun nouveau fichier.
            [one] Un nouveau fichier importé.
           *[other] { $count } nouveaux fichiers importés.
        }
    .mistake = { $done } Ses réglages contiennent une erreur : { $mistake }
    .with-settings = { $done } Ses réglages ont été appliqués.
    .not-an-export = ce n’est pas un export complet de Bullion
    .damaged = le fichier est abîmé, rien n’a donc été importé
    .newer = il vient d’un Bullion plus récent ; mettez celui-ci à jour pour l’importer
link-too-long = Ce lien est trop long : le maximum est de { $kb } Ko.
replay-not-opened = Impossible d’ouvrir ce replay
link-unknown = Il n’y a là ni défi, ni replay, ni fumen, ni invitation.
device-lost = le périphérique a été perdu : { $cause }
surface-refused = il ne peut pas dessiner dans cette fenêtre
surface-too-deep = il n’a pas de couleur sur 8 bits
