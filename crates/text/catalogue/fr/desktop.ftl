crash-log = Le journal de plantage est { $path }
crash-no-log = Il n’y a pas de journal de plantage : { $cause }

adapter = { $name } sous { $backend }
driver-avoided = Bullion s’est arrêté en démarrant { $name }, et utilise donc { $used }. Un pilote graphique plus récent peut y remédier.
backend-failed = { $backend } ne fonctionne pas ici : Bullion utilise donc { $used }.
no-adapter-for = aucune carte graphique utilisable n’a été trouvée pour { $backend }.
    .advice = Retirez --backend pour essayer les autres, ou installez ou mettez à jour le pilote graphique.
no-adapter = aucune carte graphique utilisable n’a été trouvée.
    .advice = Installez ou mettez à jour le pilote graphique.
    .packages = Sous Debian et Ubuntu : apt install libvulkan1 mesa-vulkan-drivers (Vulkan), ou libegl1 libgl1-mesa-dri (OpenGL).

file-read-only = le fichier est en lecture seule

no-home = il n’y a pas de dossier personnel où garder les données ; indiquez un dossier dans BULLION_HOME

no-window =
    .no-desktop = impossible d’ouvrir une fenêtre, car le système n’a fourni aucun bureau.
    .no-display = impossible d’ouvrir une fenêtre, faute d’affichage : ni DISPLAY ni WAYLAND_DISPLAY n’est défini.
    .no-answer = impossible d’ouvrir une fenêtre, car l’affichage ne répond pas ou une bibliothèque manque (sous Debian et Ubuntu : apt install libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0).
    .advice = Lancez Bullion depuis un bureau. `sim`, `render`, `rules` et `replay verify` se passent d’affichage.

display-gone = l’affichage s’est fermé.

awake-reason = Une partie est en cours

crash-replay = Le replay de votre partie est { $path }
crash-replays = Les replays sont dans { $path }
stopped = Bullion s’est arrêté : { $cause }
    .title = Bullion s’est arrêté
crashed = Désolé, Bullion a planté.
    .last-time = Bullion a planté la dernière fois. { $places }
    .in-part = Un composant de Bullion a planté : redémarrez le jeu dès que possible. { $log }

window-refused = impossible d’ouvrir une fenêtre
