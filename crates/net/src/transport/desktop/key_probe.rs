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

use super::local_addresses;
use crate::invite::Invite;
use crate::transport::CONNECTING;
use crate::transport::endpoint::ALPN;
use crate::wire::{Contact, Id};
use crate::{Error, ErrorKind, Options};

pub async fn ask_for_key(host: &str, port: u16, options: &Options) -> Result<Invite, Error> {
    let addresses: Vec<SocketAddr> = match host.parse() {
        Ok(ip) => vec![SocketAddr::new(ip, port)],
        Err(_) if host == "localhost" => vec![(Ipv4Addr::LOCALHOST, port).into()],
        Err(_) if options.beyond_loopback => {
            let found = tokio::net::lookup_host((host, port)).await;
            let not_found = |error| Error(ErrorKind::HostNotFound(host.to_owned(), format!("{error}")));
            found.map_err(not_found)?.take(4).collect()
        }
        Err(_) => Vec::new(),
    };
    let mut probes: JoinSet<_> = addresses
        .into_iter()
        .filter(|address| local_addresses::may_dial(address, options))
        .map(probe)
        .collect();
    if probes.is_empty() {
        return Err(Error(ErrorKind::HostOutOfReach(host.to_owned())));
    }
    while let Some(probed) = probes.join_next().await {
        if let Ok(Some(invite)) = probed {
            return Ok(invite);
        }
    }
    Err(Error(ErrorKind::NoAnswer))
}

async fn probe(address: SocketAddr) -> Option<Invite> {
    let recorder = Arc::new(KeyRecorder::default());
    let mut tls = rustls::ClientConfig::builder_with_provider(iroh::tls::default_provider())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .ok()?
        .dangerous()
        .with_custom_certificate_verifier(recorder.clone())
        .with_client_cert_resolver(recorder.clone());
    tls.alpn_protocols = vec![ALPN.to_vec()];
    tls.enable_sni = false;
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
    Some(Invite::new(None, vec![(*recorder.0.get()?, Contact { addresses: vec![address], relay: None })]))
}

/// Notes the key that it is shown, and accepts none, so that the handshake goes no further.
#[derive(Debug, Default)]
struct KeyRecorder(OnceLock<Id>);

fn refusal<T>() -> Result<T, rustls::Error> {
    Err(rustls::CertificateError::ApplicationVerificationFailure.into())
}

/// The other end shows its key only to someone who offers one of the same kind.
impl ResolvesClientCert for KeyRecorder {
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

impl ServerCertVerifier for KeyRecorder {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        if let Some(id) = shown.last_chunk().and_then(|key| iroh::PublicKey::from_bytes(key).ok()) {
            _ = self.0.set(id.into());
        }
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
