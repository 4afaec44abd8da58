### What only the browser says.

browser-room = A browser can reach a room only through a relay. Nothing is contacted until you agree.
    .no-relay = A browser can reach a room only through a relay, and this invite names none. Ask your friend to turn one on in the room, and to send a new invite.
    .closed = Nobody can join a room in a browser until it has a relay.
web-crashed = Bullion has stopped because of a fault of its own. Your game was saved a moment before.
web-no-clipboard = The browser would not let the game use the clipboard. Ctrl+V still pastes.
web-no-font = That language's font could not be fetched. It will be tried again.
web-no-graphics = Bullion needs WebGL 2 or WebGPU, and this browser offers neither. Turn on hardware acceleration in its settings, or try another browser.
web-no-guests = another's bot is a program, which a browser cannot start
web-no-sound = This browser gives the game no sound, so it plays in silence.
web-no-storage = This browser lets the game store nothing, so all is lost when the page closes. Export in Settings keeps it.
web-not-saved = The browser refused to save, and may be out of room. The game keeps trying, and Export in Settings still works.
web-reload = Reload
