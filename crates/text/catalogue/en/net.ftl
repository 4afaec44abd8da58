### Rooms and matches between peers

## Names

# At most 20 characters.
net-unnamed-player = Player
# The second and later to come with one name.
net-namesake = { $name } ({ $number })
# Each seat's bot is named for gold or a coin. $seat is from 0 to 7.
net-bot-name =
    { $seat ->
       *[0] Aurum
        [1] Ducat
        [2] Florin
        [3] Guinea
        [4] Krona
        [5] Obol
        [6] Sterling
        [7] Thaler
    } · level { $level }

## News in a room's chat. $name is a member's.

net-came-in = { $name } has come in.
net-came-back = { $name } is back.
net-changed-terms = { $name } changed the terms or options, so nobody is ready.
net-left = { $name } has left.
net-gone = { $name } is gone.
net-lost-touch = { $name } has lost touch.
net-removed = { $name } was removed.
net-leads = { $name } leads the room now.
net-forfeited = { $name } has lost touch, and forfeits.
net-went-on-without-you = { $name } has gone on without you.
net-dropped =
    { $offence ->
       *[malformed] { $name } is dropped, as their game sent a malformed message.
        [oversized] { $name } is dropped, as their game sent an oversized message.
        [flooding] { $name } is dropped, as their game sent too much, too fast.
        [backdated] { $name } is dropped, as their game sent a backdated input.
        [far-future] { $name } is dropped, as their game sent inputs from the far future.
        [forged] { $name } is dropped, as their game spoke for another player.
    }
net-dropped-from-match =
    { $offence ->
       *[malformed] { $name } is dropped from the match, as their game sent a malformed message.
        [oversized] { $name } is dropped from the match, as their game sent an oversized message.
        [flooding] { $name } is dropped from the match, as their game sent too much, too fast.
        [backdated] { $name } is dropped from the match, as their game sent a backdated input.
        [far-future] { $name } is dropped from the match, as their game sent inputs from the far future.
        [forged] { $name } is dropped from the match, as their game spoke for another player.
    }

## Errors. They have no capital and no full stop. $reason is in the system's own words.

net-invite-too-long = the text with the invite is over { $limit } bytes long
net-invite-version = that invite is from another version of Bullion
net-invite-damaged = that invite is cut short or mistyped; copy all of it again
# $text comes in quotation marks. Every invite starts with $prefix.
net-not-a-destination = { $text } is neither an invite ({ $prefix }…) nor an address such as 192.168.1.20:{ $port }
# $url comes in quotation marks.
net-bad-relay = a relay is “public” or a URL that starts with https://, not { $url }
net-bad-terms = a room has 2 to 8 seats, matches of 1 to 9 rounds, bots of level 1 to 5, and rules that compress to 32 KiB
net-not-leader = only the room's leader can do that
net-terms-in-use = the terms cannot change during a match
net-not-removable = a player cannot be removed during their match
net-cannot-lead = only a person who is in the room can lead it
net-too-few-ready = a round needs two who are ready, or bots in the spare seats
net-needs-relay = the room does not answer directly. It uses a relay, which you have not chosen to contact
net-host-not-found = cannot find { $host }: { $reason }
net-host-out-of-reach = { $host } is not an address that can be reached from here
net-room-out-of-reach = the room has no address that can be reached from here
net-dial-failed = cannot reach the room: { $reason }
net-no-answer = the room does not answer. Check that it is still open. If it is in another home, ask your friend to choose “Use a public relay” in the room, and to send you the new invite
net-join-timed-out = the room did not answer
net-link-broke = the link to the room broke
net-port-unavailable = cannot open UDP port { $port }: { $reason }
net-discovery-failed = cannot look for rooms on the local network: { $reason }
net-room-offended =
    { $offence ->
       *[malformed] the room sent a malformed message
        [oversized] the room sent an oversized message
        [flooding] the room sent too much, too fast
        [backdated] the room sent a backdated input
        [far-future] the room sent inputs from the far future
        [forged] the room spoke for another player
    }

## Errors for being turned away or put out of a room

# $theirs and $ours are release numbers.
net-refused-version = the room runs Bullion { $theirs }, which cannot play with your { $ours }
net-refused-not-invited = the room is private, and needs an invite that is still good
net-refused-full = the room is full
net-refused-removed = you were removed from the room
net-refused-parted = the room lost touch with you
net-refused-busy = the room is not ready; try again
net-refused-dropped =
    { $offence ->
       *[malformed] you were dropped, as your game sent a malformed message
        [oversized] you were dropped, as your game sent an oversized message
        [flooding] you were dropped, as your game sent too much, too fast
        [backdated] you were dropped, as your game sent a backdated input
        [far-future] you were dropped, as your game sent inputs from the far future
        [forged] you were dropped, as your game spoke for another player
    }
