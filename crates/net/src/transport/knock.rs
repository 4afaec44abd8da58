//! Joining by address. iroh dials keys, so this starts a plain QUIC handshake just to see the key.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, OnceLock};

use noq::crypto::rustls::QuicClientConfig;
use noq::rustls::client::ResolvesClientCert;
use noq::rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use noq::rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use noq::rustls::sign::CertifiedKey;
use noq::rustls::{self, DigitallySignedStruct, SignatureScheme};
use tokio::task::JoinSet;

use super::endpoint::ALPN;
use super::{CONNECTING, whereabouts};
use crate::invite::Invite;
use crate::wire::Id;
use crate::{Error, Options};

pub fn no_answer() -> Error {
    Error::new(
        "the room does not answer. Check that it is still open. If it is on another network, its port must be \
         forwarded or a relay named; or open a room yourself, and invite them",
    )
}

pub async fn ask_for_key(host: &str, port: u16, options: &Options) -> Result<Invite, Error> {
    let addresses: Vec<SocketAddr> = match host.parse() {
        Ok(ip) => vec![SocketAddr::new(ip, port)],
        Err(_) if host == "localhost" => vec![(Ipv4Addr::LOCALHOST, port).into()],
        Err(_) if options.beyond_loopback => {
            let found = tokio::net::lookup_host((host, port)).await;
            found.map_err(|error| Error::new(format!("cannot find {host}: {error}")))?.take(4).collect()
        }
        Err(_) => Vec::new(),
    };
    let mut knocks: JoinSet<_> =
        addresses.into_iter().filter(|address| whereabouts::may_dial(address, options)).map(knock).collect();
    if knocks.is_empty() {
        return Err(Error::new(format!("{host} is not an address that can be reached from here")));
    }
    while let Some(knocked) = knocks.join_next().await {
        if let Ok(Some(invite)) = knocked {
            return Ok(invite);
        }
    }
    Err(no_answer())
}

async fn knock(address: SocketAddr) -> Option<Invite> {
    let peephole = Arc::new(Peephole::default());
    let mut tls = rustls::ClientConfig::builder_with_provider(iroh::tls::default_provider())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .ok()?
        .dangerous()
        .with_custom_certificate_verifier(peephole.clone())
        .with_client_cert_resolver(peephole.clone());
    (tls.alpn_protocols, tls.enable_sni) = (vec![ALPN.to_vec()], false);
    let from = match address {
        _ if address.ip().is_loopback() => address.ip(),
        SocketAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        SocketAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    // iroh's socket takes only packets that have QUIC's fixed bit.
    let mut config = noq::EndpointConfig::default();
    config.grease_quic_bit(false);
    let socket = std::net::UdpSocket::bind((from, 0)).ok()?;
    let endpoint = noq::Endpoint::new(config, None, socket, Arc::new(noq::TokioRuntime)).ok()?;
    let client = noq::ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls).ok()?));
    _ = tokio::time::timeout(CONNECTING, endpoint.connect_with(client, address, "bullion").ok()?).await;
    Some(Invite { id: *peephole.0.get()?, pass: None, addresses: vec![address], relay: None })
}

/// Notes the key that it is shown, and accepts none, so that the handshake goes no further.
#[derive(Debug, Default)]
struct Peephole(OnceLock<Id>);

fn refusal<T>() -> Result<T, rustls::Error> {
    Err(rustls::CertificateError::ApplicationVerificationFailure.into())
}

/// The other end shows its key only to someone who offers one of the same kind.
impl ResolvesClientCert for Peephole {
    fn resolve(&self, _: &[&[u8]], _: &[SignatureScheme]) -> Option<Arc<CertifiedKey>> {
        None
    }

    fn only_raw_public_keys(&self) -> bool {
        true
    }

    fn has_certs(&self) -> bool {
        true
    }
}

impl ServerCertVerifier for Peephole {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        _ = shown.last_chunk().and_then(|key| Id::from_bytes(key).ok()).map(|id| self.0.set(id));
        refusal()
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer<'_>,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        refusal()
    }

    fn verify_tls13_signature(
        &self,
        _: &[u8],
        _: &CertificateDer<'_>,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        refusal()
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        vec![SignatureScheme::ED25519]
    }

    fn requires_raw_public_keys(&self) -> bool {
        true
    }
}
