net-unnamed-player = Joueur
net-namesake = { $name } ({ $number })
net-bot-name =
    { $seat ->
       *[0] Aurum
        [1] Ducat
        [2] Florin
        [3] Guinée
        [4] Couronne
        [5] Obole
        [6] Sterling
        [7] Thaler
    } · niv. { $level }

net-came-in = { $name } a rejoint le salon.
net-came-back = { $name } est de retour.
net-changed-terms = { $name } a modifié le format ou les options : plus personne n’est prêt.
net-left = { $name } a quitté le salon.
net-gone = { $name } n’est plus là.
net-lost-touch = { $name } a perdu le contact.
net-removed = L’hôte a exclu { $name }.
net-leads = { $name } est désormais l’hôte.
net-forfeited = { $name } a perdu le contact et déclare forfait.
net-went-on-without-you = { $name } a continué sans vous.
net-dropped =
    { $offence ->
       *[malformed] Connexion coupée avec { $name } : son jeu a envoyé un message mal formé.
        [oversized] Connexion coupée avec { $name } : son jeu a envoyé un message trop volumineux.
        [flooding] Connexion coupée avec { $name } : son jeu a envoyé trop de données, trop vite.
        [backdated] Connexion coupée avec { $name } : son jeu a envoyé une commande antidatée.
        [far-future] Connexion coupée avec { $name } : son jeu a envoyé des commandes datées d’un futur lointain.
        [forged] Connexion coupée avec { $name } : son jeu s’est fait passer pour un autre joueur.
    }
net-dropped-from-match =
    { $offence ->
       *[malformed] { $name } est hors du match : son jeu a envoyé un message mal formé.
        [oversized] { $name } est hors du match : son jeu a envoyé un message trop volumineux.
        [flooding] { $name } est hors du match : son jeu a envoyé trop de données, trop vite.
        [backdated] { $name } est hors du match : son jeu a envoyé une commande antidatée.
        [far-future] { $name } est hors du match : son jeu a envoyé des commandes datées d’un futur lointain.
        [forged] { $name } est hors du match : son jeu s’est fait passer pour un autre joueur.
    }

net-invite-too-long = le texte contenant l’invitation dépasse { $limit } octets
net-invite-version = cette invitation vient d’une autre version de Bullion
net-invite-damaged = cette invitation est tronquée ou mal saisie ; recopiez-la en entier
net-not-a-destination = { $text } n’est ni une invitation ({ $prefix }…) ni une adresse telle que 192.168.1.20:{ $port }
net-bad-relay = un relais est « public » ou une URL commençant par https://, et non { $url }
net-bad-terms = un salon a de 2 à 8 places, des matchs de 1 à 9 manches, des bots de niveau 1 à 5, et des règles qui tiennent en 32 Kio une fois compressées
net-not-leader = seul l’hôte du salon peut le faire
net-terms-in-use = le format ne peut pas changer pendant un match
net-not-removable = un joueur ne peut pas être exclu pendant son match
net-cannot-lead = seule une personne présente dans le salon peut en être l’hôte
net-too-few-ready = une manche demande deux joueurs prêts, ou des bots aux places libres
net-needs-relay = le salon ne répond pas directement. Il utilise un relais, que vous n’avez pas choisi de contacter
net-host-not-found = impossible de trouver { $host } : { $reason }
net-host-out-of-reach = { $host } n’est pas une adresse accessible d’ici
net-room-out-of-reach = le salon n’a aucune adresse accessible d’ici
net-dial-failed = impossible de joindre le salon : { $reason }
net-no-answer = le salon ne répond pas. Vérifiez qu’il est toujours ouvert. S’il n’est pas sur votre réseau, demandez à votre ami d’y choisir « Utiliser un relais public », puis de vous envoyer la nouvelle invitation
net-join-timed-out = le salon n’a pas répondu
net-link-broke = la liaison avec le salon a été rompue
net-port-unavailable = impossible d’ouvrir le port UDP { $port } : { $reason }
net-discovery-failed = impossible de chercher des salons sur le réseau local : { $reason }
net-room-offended =
    { $offence ->
       *[malformed] le salon a envoyé un message mal formé
        [oversized] le salon a envoyé un message trop volumineux
        [flooding] le salon a envoyé trop de données, trop vite
        [backdated] le salon a envoyé une commande antidatée
        [far-future] le salon a envoyé des commandes datées d’un futur lointain
        [forged] le salon s’est fait passer pour un autre joueur
    }

net-refused-version = le salon utilise Bullion { $theirs }, incompatible avec votre version { $ours }
net-refused-not-invited = le salon est privé, et demande une invitation encore valable
net-refused-full = le salon est complet
net-refused-removed = l’hôte vous a retiré l’accès au salon
net-refused-parted = le salon a perdu le contact avec vous
net-refused-busy = le salon n’est pas prêt ; réessayez
net-refused-dropped =
    { $offence ->
       *[malformed] la connexion a été coupée, car votre jeu a envoyé un message mal formé
        [oversized] la connexion a été coupée, car votre jeu a envoyé un message trop volumineux
        [flooding] la connexion a été coupée, car votre jeu a envoyé trop de données, trop vite
        [backdated] la connexion a été coupée, car votre jeu a envoyé une commande antidatée
        [far-future] la connexion a été coupée, car votre jeu a envoyé des commandes datées d’un futur lointain
        [forged] la connexion a été coupée, car votre jeu s’est fait passer pour un autre joueur
    }
