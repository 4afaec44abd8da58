//! The endpoint's UDP port.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::{Duration, Instant};

use iroh::dns::DnsResolver;
use iroh::endpoint::BindOpts;
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, SecretKey};
use noq::rustls::pki_types::CertificateDer;
use noq::rustls::pki_types::pem::PemObject;

use crate::transport::endpoint;
use crate::{DEFAULT_PORT, Error, ErrorKind, Options};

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
    let builder = endpoint::builder(key, options)
        .dns_resolver(names.build())
        .ca_tls_config(trusted_roots())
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

/// The usual authorities, and any in the file that `SSL_CERT_FILE` names, for a relay with a certificate of its own.
fn trusted_roots() -> CaTlsConfig {
    let file = std::env::var_os("SSL_CERT_FILE").and_then(|path| CertificateDer::pem_file_iter(path).ok());
    CaTlsConfig::embedded().with_extra_roots(file.into_iter().flatten().map_while(Result::ok))
}
