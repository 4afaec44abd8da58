//! What a link can name, besides the codes that have targets of their own: a day's challenge, or a room.

use bullion_app::challenges::daily;
use bullion_app::platform::lenient_utf8;
use bullion_net::Destination;

pub fn run(input: &[u8]) {
    let text = lenient_utf8(input.to_vec());
    _ = text.parse::<Destination>();
    if let Some(challenge) = daily::named(&text) {
        assert!(daily::named(&challenge.name) == Some(challenge));
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let days = ["0001-01-01", "2027-01-02", "9999-12-31"].map(|day| daily::names(day.parse().unwrap()));
    let rooms = ["https://example.org/#bullion", "[::1]:4000", "example.org:4000"].map(String::from);
    days.into_iter().flatten().chain(rooms).map(String::into_bytes).collect()
}
