//! The iroh endpoint, with everything that would contact a third party turned off.

use std::any::Any;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use iroh::dns::DnsResolver;
use iroh::endpoint::{
    AckFrequencyConfig, BindOpts, Controller, ControllerFactory, QuicTransportConfig, presets,
};
use iroh::{Endpoint, RelayMap, RelayMode, SecretKey};

use super::relays;
use crate::{DEFAULT_PORT, Error, ErrorKind, Options};

/// The same in every version, so that two that differ can still say so.
pub const ALPN: &[u8] = b"bullion";

/// A room that has just been left keeps its port for up to a second.
const PORT_WAIT: Duration = Duration::from_millis(1500);
const PORT_RETRY_EVERY: Duration = Duration::from_millis(50);

pub async fn bind(key: SecretKey, options: &Options, opens: bool) -> Result<Endpoint, Error> {
    let deadline = Instant::now() + PORT_WAIT;
    let bind_to = async |port| loop {
        match bind_port(key.clone(), options, port).await {
            Err(Error(ErrorKind::PortUnavailable(..))) if port != 0 && Instant::now() < deadline => {
                tokio::time::sleep(PORT_RETRY_EVERY).await
            }
            bound => break bound,
        }
    };
    match options.port {
        Some(port) => bind_to(port).await,
        None if opens && let Ok(endpoint) = bind_to(DEFAULT_PORT).await => Ok(endpoint),
        None => bind_to(0).await,
    }
}

async fn bind_port(key: SecretKey, options: &Options, port: u16) -> Result<Endpoint, Error> {
    // Only a relay's name is ever looked up, and only with the system's own servers.
    let names = DnsResolver::builder().disable_fallback();
    let names = if options.beyond_loopback { names.with_system_defaults() } else { names };
    // The map is empty until the player chooses a relay.
    let relays =
        if options.beyond_loopback { RelayMode::Custom(RelayMap::empty()) } else { RelayMode::Disabled };
    let builder = Endpoint::builder(presets::Minimal)
        .secret_key(key)
        .alpns(vec![ALPN.to_vec()])
        .dns_resolver(names.build())
        .ca_tls_config(relays::trusted_roots())
        .relay_mode(relays)
        .transport_config(tuning())
        .clear_ip_transports();
    let at = |ip: IpAddr| SocketAddr::new(ip, port);
    let builder = if options.beyond_loopback {
        let optional = BindOpts::default().set_is_required(false);
        builder
            .bind_addr(at(Ipv4Addr::UNSPECIFIED.into()))
            .and_then(|builder| builder.bind_addr_with_opts(at(Ipv6Addr::UNSPECIFIED.into()), optional))
    } else {
        builder.bind_addr(at(Ipv4Addr::LOCALHOST.into()))
    };
    let bound = builder.map_err(|error| Error(ErrorKind::System(error.to_string())))?.bind().await;
    bound.map_err(|error| Error(ErrorKind::PortUnavailable(port, format!("{error:#}"))))
}

fn tuning() -> QuicTransportConfig {
    // Acknowledgements wait for the next beat and ride on it, which saves a third of the traffic.
    let mut acks = AckFrequencyConfig::default();
    acks.ack_eliciting_threshold(8u8.into())
        .max_ack_delay(Some(Duration::from_millis(120)))
        .reordering_threshold(0u8.into());
    QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(0u8.into())
        .max_concurrent_uni_streams(1u8.into())
        .stream_receive_window((256u32 << 10).into())
        .datagram_receive_buffer_size(Some(256 << 10))
        .datagram_send_buffer_size(32 << 10)
        .mtu_discovery_config(None)
        .initial_rtt(Duration::from_millis(120))
        .ack_frequency_config(Some(acks))
        .congestion_controller_factory(Arc::new(FixedWindow))
        .build()
}

/// A link carries 2 kB/s whatever happens. A window that shrank in an outage would fill, and keep the link
/// silent for seconds after the outage had ended.
#[derive(Clone, Debug)]
struct FixedWindow;

impl ControllerFactory for FixedWindow {
    fn build(self: Arc<Self>, _: Instant, _: u16) -> Box<dyn Controller> {
        Box::new(Self)
    }
}

impl Controller for FixedWindow {
    fn on_congestion_event(&mut self, _: Instant, _: Instant, _: bool, _: bool, _: u64, _: u64) {}

    fn on_mtu_update(&mut self, _: u16) {}

    fn window(&self) -> u64 {
        64 << 10
    }

    fn initial_window(&self) -> u64 {
        self.window()
    }

    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(Self)
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
}
