//! The iroh endpoint, with everything that would contact a third party turned off.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use iroh::endpoint::{
    AckFrequencyConfig, Builder, Controller, ControllerFactory, QuicTransportConfig, presets,
};
use iroh::{Endpoint, RelayMap, RelayMode, SecretKey};
use web_time::Instant;

use crate::Options;

/// The same in every version, so that two that differ can still say so.
pub const ALPN: &[u8] = b"bullion";

/// What every platform's endpoint starts from.
pub fn builder(key: SecretKey, options: &Options) -> Builder {
    // The map is empty until the player chooses a relay.
    let relays =
        if options.beyond_loopback { RelayMode::Custom(RelayMap::empty()) } else { RelayMode::Disabled };
    Endpoint::builder(presets::Minimal)
        .secret_key(key)
        .alpns(vec![ALPN.to_vec()])
        .relay_mode(relays)
        .transport_config(tuning())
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
