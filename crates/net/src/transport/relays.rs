//! The relays that the player has chosen. No other is ever contacted.

use std::sync::{Arc, LazyLock};

use iroh::{Endpoint, RelayUrl, Watcher};

use crate::invite::Invite;
use crate::limits::{MAX_URL, plain};
use crate::wire::RelayName;
use crate::{Error, ErrorKind, InviteRelay, Options, PUBLIC_RELAY, Time};

/// How long a relay or a router gets to answer.
pub const ANSWERS_WITHIN: Time = 5000;
const PUBLIC_DOMAIN: &str = ".iroh.link";
/// [`RelayName::Public`] counts in this list, so a change to it needs a new protocol number.
static PUBLIC: LazyLock<Vec<RelayUrl>> = LazyLock::new(|| {
    let mut urls: Vec<RelayUrl> = iroh::defaults::prod::default_relay_map().urls();
    urls.sort();
    urls
});

#[derive(Default)]
pub struct Relays {
    chosen: Vec<RelayUrl>,
    chosen_at: Option<Time>,
    /// How many of them the endpoint has been given.
    given: usize,
    /// The one at which this peer can be called, and whether it is answering.
    home: Option<(RelayUrl, bool)>,
}

impl Relays {
    pub fn choose(options: &Options, invite: Option<&Invite>) -> Result<Self, Error> {
        let mut relays = Self::default();
        if !options.beyond_loopback {
            return Ok(relays);
        }
        match &options.relay {
            Some(word) if word.eq_ignore_ascii_case(PUBLIC_RELAY) => relays.add_public(0),
            Some(url) => relays.add(read_url(url)?, 0),
            None => {}
        }
        for url in invite.into_iter().flat_map(Invite::relays).filter_map(url_of) {
            // However it is spelt.
            let is_public =
                url.host_str().is_some_and(|host| host.trim_end_matches('.').ends_with(PUBLIC_DOMAIN));
            match (options.invite_relay, is_public) {
                (InviteRelay::Any, _) if PUBLIC.contains(&url) => relays.add_public(0),
                (InviteRelay::Any, _) | (InviteRelay::Private, false) => relays.add(url, 0),
                _ => {}
            }
        }
        Ok(relays)
    }

    pub fn add_public(&mut self, now: Time) {
        PUBLIC.iter().for_each(|url| self.add(url.clone(), now));
    }

    pub fn allowed(&self, name: &RelayName) -> Option<RelayUrl> {
        url_of(name).filter(|url| self.chosen.contains(url))
    }

    /// When the last was chosen.
    pub fn chosen_at(&self) -> Option<Time> {
        self.chosen_at
    }

    pub fn may_yet_answer(&self, now: Time) -> bool {
        self.chosen_at.is_some_and(|at| now - at < ANSWERS_WITHIN) && !self.is_connected()
    }

    pub fn is_connected(&self) -> bool {
        self.home.as_ref().is_some_and(|(_, is_connected)| *is_connected)
    }

    /// With only one to choose from, it is known before it has answered.
    pub fn home(&self) -> Option<RelayName> {
        let only = self.chosen.first().filter(|_| self.chosen.len() == 1);
        let url = self.home.as_ref().map(|home| &home.0).or(only)?;
        Some(match PUBLIC.iter().position(|public| public == url) {
            Some(place) => RelayName::Public(place as u8),
            None => RelayName::Url(url.to_string()),
        })
    }

    /// Tells the endpoint of new choices, and asks it how they are doing.
    pub fn update(&mut self, endpoint: &Endpoint) {
        if self.given < self.chosen.len() {
            let (endpoint, urls) = (endpoint.clone(), self.chosen[self.given..].to_vec());
            self.given = self.chosen.len();
            n0_future::task::spawn(async move {
                for url in urls {
                    endpoint.insert_relay(url.clone(), Arc::new(url.into())).await;
                }
            });
        }
        let home = endpoint.home_relay_status().get().into_iter().next();
        self.home = home.map(|status| (status.url().clone(), status.is_connected()));
    }

    fn add(&mut self, url: RelayUrl, now: Time) {
        if !self.chosen.contains(&url) {
            self.chosen.push(url);
            self.chosen_at = Some(now);
        }
    }
}

fn url_of(name: &RelayName) -> Option<RelayUrl> {
    match name {
        RelayName::Public(place) => PUBLIC.get(usize::from(*place)).cloned(),
        RelayName::Url(url) => read_url(url).ok(),
    }
}

fn read_url(url: &str) -> Result<RelayUrl, Error> {
    let is_usable =
        |relay: &RelayUrl| ["https", "http"].contains(&relay.scheme()) && relay.as_str().len() <= MAX_URL;
    url.parse().ok().filter(is_usable).ok_or_else(|| Error(ErrorKind::BadRelay(plain(url, 60))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::Contact;

    #[test]
    fn an_invite_alone_never_leads_to_a_public_relay() {
        let own = RelayName::Url("https://relay.invalid/".to_owned());
        let disguised = RelayName::Url("http://EUC1-1.relay.n0.iroh.link/x".to_owned());
        let allowed = |relay: Option<&str>, invite_relay, beyond_loopback| {
            let options = Options {
                beyond_loopback,
                relay: relay.map(str::to_owned),
                invite_relay,
                ..Options::default()
            };
            [own.clone(), RelayName::Public(0), disguised.clone()].map(|name| {
                let contact = Contact { addresses: Vec::new(), relay: Some(name.clone()) };
                let invite =
                    Invite::new(None, vec![(iroh::SecretKey::from_bytes(&[1; 32]).public().into(), contact)]);
                Relays::choose(&options, Some(&invite)).unwrap().allowed(&name).is_some()
            })
        };
        assert_eq!(allowed(None, InviteRelay::None, true), [false; 3]);
        assert_eq!(allowed(None, InviteRelay::Private, true), [true, false, false]);
        assert_eq!(allowed(Some("Public"), InviteRelay::None, true), [false, true, false]);
        assert_eq!(allowed(None, InviteRelay::Any, true), [true; 3]);
        assert_eq!(allowed(Some("public"), InviteRelay::Any, false), [false; 3]);
    }

    #[test]
    fn the_public_relays_are_those_of_this_protocol() {
        let places: Vec<&str> = PUBLIC.iter().map(|url| &url.host_str().unwrap()[..4]).collect();
        assert_eq!((crate::wire::PROTOCOL, places), (2, vec!["aps1", "euc1", "use1", "usw1"]));
    }
}
