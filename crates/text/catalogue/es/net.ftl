net-unnamed-player = Jugador
net-namesake = { $name } ({ $number })
net-bot-name =
    { $seat ->
       *[0] Áureo
        [1] Ducado
        [2] Florín
        [3] Guinea
        [4] Corona
        [5] Óbolo
        [6] Esterlina
        [7] Tálero
    } · nivel { $level }

net-came-in = { $name } entró.
net-came-back = { $name } volvió.
net-changed-terms = { $name } cambió las reglas o las opciones, así que nadie está listo.
net-left = { $name } salió.
net-gone = { $name } ya no está.
net-lost-touch = { $name } perdió la conexión.
net-removed = Se expulsó a { $name }.
net-leads = { $name } lidera ahora la sala.
net-forfeited = { $name } perdió la conexión y abandona.
net-went-on-without-you = { $name } siguió sin ti.
net-dropped =
    { $offence ->
       *[malformed] { $name } queda fuera: su juego envió un mensaje mal formado.
        [oversized] { $name } queda fuera: su juego envió un mensaje demasiado grande.
        [flooding] { $name } queda fuera: su juego envió demasiados datos muy rápido.
        [backdated] { $name } queda fuera: su juego envió una pulsación retroactiva.
        [far-future] { $name } queda fuera: su juego envió pulsaciones de un futuro lejano.
        [forged] { $name } queda fuera: su juego suplantó a otro jugador.
    }
net-dropped-from-match =
    { $offence ->
       *[malformed] { $name } queda fuera del encuentro: su juego envió un mensaje mal formado.
        [oversized] { $name } queda fuera del encuentro: su juego envió un mensaje demasiado grande.
        [flooding] { $name } queda fuera del encuentro: su juego envió demasiados datos muy rápido.
        [backdated] { $name } queda fuera del encuentro: su juego envió una pulsación retroactiva.
        [far-future] { $name } queda fuera del encuentro: su juego envió pulsaciones de un futuro lejano.
        [forged] { $name } queda fuera del encuentro: su juego suplantó a otro jugador.
    }

net-invite-too-long = el texto con la invitación supera los { $limit } bytes
net-invite-version = esa invitación es de otra versión de Bullion
net-invite-damaged = esa invitación está incompleta o mal escrita; vuelve a copiarla entera
net-not-a-destination = { $text } no es una invitación ({ $prefix }…) ni una dirección como 192.168.1.20:{ $port }
net-bad-relay = un relay es “public” o una URL que empieza por https://, no { $url }
net-bad-terms = una sala tiene de 2 a 8 puestos, encuentros de 1 a 9 rondas, bots de nivel 1 a 5 y reglas que, comprimidas, caben en 32 KiB
net-not-leader = solo el líder de la sala puede hacer eso
net-terms-in-use = las reglas no pueden cambiar durante un encuentro
net-not-removable = no se puede expulsar a un jugador durante su encuentro
net-cannot-lead = solo una persona que esté en la sala puede liderarla
net-too-few-ready = una ronda necesita dos jugadores listos, o bots en los puestos libres
net-needs-relay = la sala no responde directamente. Usa un relay con el que no has elegido contactar
net-host-not-found = no se encuentra { $host }: { $reason }
net-host-out-of-reach = { $host } no es una dirección accesible desde aquí
net-room-out-of-reach = la sala no tiene ninguna dirección accesible desde aquí
net-dial-failed = no se puede conectar con la sala: { $reason }
net-no-answer = la sala no responde. Comprueba que siga abierta. Si está en otra casa, pide a tu amigo que elija “Usar un relay público” en la sala y te envíe la nueva invitación
net-join-timed-out = la sala no respondió
net-link-broke = se cortó la conexión con la sala
net-port-unavailable = no se puede abrir el puerto UDP { $port }: { $reason }
net-discovery-failed = no se pueden buscar salas en la red local: { $reason }
net-room-offended =
    { $offence ->
       *[malformed] la sala envió un mensaje mal formado
        [oversized] la sala envió un mensaje demasiado grande
        [flooding] la sala envió demasiados datos muy rápido
        [backdated] la sala envió una pulsación retroactiva
        [far-future] la sala envió pulsaciones de un futuro lejano
        [forged] la sala suplantó a otro jugador
    }

net-refused-version = la sala usa Bullion { $theirs }, incompatible con tu versión { $ours }
net-refused-not-invited = la sala es privada y requiere una invitación vigente
net-refused-full = la sala está llena
net-refused-removed = te expulsaron de la sala
net-refused-parted = la sala perdió la conexión contigo
net-refused-busy = la sala no está lista; vuelve a intentarlo
net-refused-dropped =
    { $offence ->
       *[malformed] quedaste fuera: tu juego envió un mensaje mal formado
        [oversized] quedaste fuera: tu juego envió un mensaje demasiado grande
        [flooding] quedaste fuera: tu juego envió demasiados datos muy rápido
        [backdated] quedaste fuera: tu juego envió una pulsación retroactiva
        [far-future] quedaste fuera: tu juego envió pulsaciones de un futuro lejano
        [forged] quedaste fuera: tu juego suplantó a otro jugador
    }
