//! Rooms and matches between peers, with no server.
