//! Asking each router to forward the port: by PCP, NAT-PMP or UPnP, whichever it speaks.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU16;
use std::time::Duration;

use crab_nat::{
    InternetProtocol, PortMapping, PortMappingOptions, PortMappingType, TimeoutConfig, natpmp, pcp,
};
use igd_next::aio::Gateway;
use igd_next::aio::tokio::{Tokio, search_gateway};
use igd_next::{AddPortError, PortMappingProtocol, SearchOptions};
use tokio::sync::{oneshot, watch};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::interfaces::Router;

/// Short, so that what a crash leaves behind soon lapses.
const LEASE_SECONDS: u32 = 600;
/// A router that has restarted has forgotten the lease, however long it was.
const LONGEST_RENEWAL: Duration = Duration::from_secs(120);
/// The waits between tries double from the first to the second.
const RETRY: (Duration, Duration) = (Duration::from_secs(1), Duration::from_secs(60));
const PATIENCE: TimeoutConfig =
    TimeoutConfig { initial_timeout: Duration::from_millis(250), max_retries: 1, max_retry_timeout: None };
const UPNP_SEARCH: Duration = Duration::from_secs(3);
const UPNP_ANSWER: Duration = Duration::from_secs(5);
/// If another machine in the home has the port, the next few are tried.
const UPNP_PORTS: u16 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Awaited,
    None,
    Mapped(SocketAddr),
}

#[derive(Default)]
pub struct PortMapper {
    /// A task releases its lease when its sender is dropped.
    routers: BTreeMap<Router, (watch::Receiver<Answer>, oneshot::Sender<()>)>,
    tasks: JoinSet<()>,
}

impl PortMapper {
    pub fn follow(&mut self, routers: &[Router], port: NonZeroU16) {
        self.routers.retain(|router, _| routers.contains(router));
        while self.tasks.try_join_next().is_some() {}
        for router in routers {
            self.routers.entry(*router).or_insert_with(|| {
                let ((answers, answer), (keep, dropped)) =
                    (watch::channel(Answer::Awaited), oneshot::channel());
                self.tasks.spawn(keep_mapped(*router, port, answers, dropped));
                (answer, keep)
            });
        }
    }

    pub fn addresses(&self) -> impl Iterator<Item = SocketAddr> {
        self.answers()
            .filter_map(|answer| if let Answer::Mapped(address) = answer { Some(address) } else { None })
    }

    /// Whether a router is still being asked for the first time.
    pub fn is_asking(&self) -> bool {
        self.answers().any(|answer| answer == Answer::Awaited)
    }

    pub async fn release(mut self) {
        self.routers.clear();
        while self.tasks.join_next().await.is_some() {}
    }

    fn answers(&self) -> impl Iterator<Item = Answer> {
        self.routers.values().map(|(answer, _)| *answer.borrow())
    }
}

async fn keep_mapped(
    router: Router,
    port: NonZeroU16,
    answers: watch::Sender<Answer>,
    mut dropped: oneshot::Receiver<()>,
) {
    // Kept while the router does not answer, as it may still hold it.
    let (mut held, mut retry): (Option<Lease>, _) = (None, RETRY.0);
    loop {
        let renewed = match &held {
            Some(lease) => lease.renewed(router, port).await,
            None => None,
        };
        let lease = if renewed.is_some() { renewed } else { Lease::take(router, port).await };
        answers.send_replace(lease.as_ref().map_or(Answer::None, |lease| Answer::Mapped(lease.address)));
        let wait = lease.as_ref().map_or(retry, Lease::half_life);
        retry = if lease.is_some() { RETRY.0 } else { RETRY.1.min(2 * retry) };
        if let Some(lease) = lease {
            // UPnP keeps an entry for each outside port, where the others keep one for the inside port.
            let is_left_over = |old: &mut Lease| {
                matches!(old.grant, Grant::Upnp(_)) && old.address.port() != lease.address.port()
            };
            if let Some(old) = held.take_if(is_left_over) {
                old.release().await;
            }
            held = Some(lease);
        }
        // A request is never broken off, as the router might grant it all the same.
        if timeout(wait, &mut dropped).await.is_ok() {
            break;
        }
    }
    if let Some(lease) = held {
        lease.release().await;
    }
}

struct Lease {
    address: SocketAddr,
    grant: Grant,
}

enum Grant {
    /// By PCP, or by NAT-PMP before it.
    Pcp(PortMapping),
    Upnp(Box<Gateway<Tokio>>),
}

impl Lease {
    async fn take(router: Router, port: NonZeroU16) -> Option<Self> {
        let options = PortMappingOptions {
            external_port: Some(port),
            lifetime_seconds: Some(LEASE_SECONDS),
            timeout_config: Some(PATIENCE),
        };
        // The search is slow, and maps nothing, so it runs meanwhile.
        let search = tokio::spawn(search_gateway(SearchOptions {
            bind_addr: (router.own, 0).into(),
            timeout: Some(UPNP_SEARCH),
            ..SearchOptions::default()
        }));
        let (gateway, udp) = (router.gateway.into(), InternetProtocol::Udp);
        let request = pcp::BaseMapRequest::new(gateway, router.own.into(), udp, port);
        let (protocol, lease) = if let Ok(mapping) = pcp::port_mapping(request, None, None, options).await {
            ("PCP", Self::of_mapping(mapping).await?)
        } else if natpmp::external_address(gateway, Some(PATIENCE)).await.is_ok()
            && let Ok(mapping) = natpmp::port_mapping(gateway, udp, port, options).await
        {
            ("NAT-PMP", Self::of_mapping(mapping).await?)
        } else {
            ("UPnP", Self::by_upnp(search.await.ok()?.ok()?, router, port, port.get()).await?)
        };
        tracing::info!("the router forwards {} by {protocol}", lease.address);
        Some(lease)
    }

    async fn renewed(&self, router: Router, port: NonZeroU16) -> Option<Self> {
        let lease = match &self.grant {
            Grant::Pcp(mapping) => {
                let mut mapping = mapping.clone();
                mapping.renew().await.ok()?;
                Self::of_mapping(mapping).await?
            }
            Grant::Upnp(gateway) => {
                Self::by_upnp((**gateway).clone(), router, port, self.address.port()).await?
            }
        };
        tracing::info!("the router has renewed {}", lease.address);
        Some(lease)
    }

    async fn of_mapping(mapping: PortMapping) -> Option<Self> {
        let ip = match mapping.mapping_type() {
            PortMappingType::Pcp { external_ip, .. } => external_ip.to_canonical(),
            PortMappingType::NatPmp => {
                IpAddr::V4(natpmp::external_address(mapping.gateway(), Some(PATIENCE)).await.ok()?)
            }
        };
        Some(Self { address: (ip, mapping.external_port().get()).into(), grant: Grant::Pcp(mapping) })
    }

    async fn by_upnp(gateway: Gateway<Tokio>, router: Router, port: NonZeroU16, wanted: u16) -> Option<Self> {
        let own = (router.own, port.get()).into();
        let add = async |outside, seconds| {
            gateway.add_port(PortMappingProtocol::UDP, outside, own, seconds, "Bullion").await
        };
        let ask = async {
            let ip = gateway.get_external_ip().await.ok()?;
            for outside in wanted..=wanted.saturating_add(UPNP_PORTS - 1) {
                let added = match add(outside, LEASE_SECONDS).await {
                    Err(AddPortError::OnlyPermanentLeasesSupported) => add(outside, 0).await,
                    added => added,
                };
                if added.is_ok() {
                    return Some(SocketAddr::new(ip, outside));
                }
            }
            None
        };
        let address = timeout(UPNP_ANSWER, ask).await.ok()??;
        Some(Self { address, grant: Grant::Upnp(gateway.into()) })
    }

    fn half_life(&self) -> Duration {
        let seconds = if let Grant::Pcp(mapping) = &self.grant { mapping.lifetime() } else { LEASE_SECONDS };
        Duration::from_secs((seconds / 2).into()).clamp(RETRY.0, LONGEST_RENEWAL)
    }

    async fn release(self) {
        match self.grant {
            Grant::Pcp(mapping) => _ = mapping.try_drop().await,
            Grant::Upnp(gateway) => {
                _ = gateway.remove_port(PortMappingProtocol::UDP, self.address.port()).await
            }
        }
    }
}
