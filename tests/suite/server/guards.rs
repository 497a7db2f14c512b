use std::net::TcpStream;

use tungstenite::client::IntoClientRequest;

use super::Server;

fn status(response: &str) -> &str {
    &response[9..12]
}

fn opens_a_socket(server: &Server, host: &str, origin: &str) -> bool {
    let named = |text: &str| text.replace("PORT", &server.port.to_string());
    let mut request = named(&format!("ws://{host}/socket")).into_client_request().unwrap();
    request.headers_mut().insert("origin", named(origin).parse().unwrap());
    tungstenite::client(request, TcpStream::connect(("127.0.0.1", server.port)).unwrap()).is_ok()
}

#[test]
fn a_page_that_has_rebound_its_name_or_has_another_origin_is_refused() {
    let server = Server::start("");
    for host in ["127.0.0.1:PORT", "localhost:PORT", "LOCALHOST:PORT", "[::1]:PORT"] {
        assert_eq!(status(&server.get("/", &format!("Host: {host}"))), "200", "{host}");
    }
    for host in
        ["evil.example:PORT", "localhost.evil.example", "evil.example@localhost", "192.0.2.1:PORT", ""]
    {
        assert_eq!(status(&server.get("/", &format!("Host: {host}"))), "403", "{host}");
    }
    assert!(opens_a_socket(&server, "localhost:PORT", "http://localhost:PORT"));
    assert!(!opens_a_socket(&server, "evil.example:PORT", "http://evil.example:PORT"));
    for origin in ["http://evil.example", "http://localhost:1", "null"] {
        assert!(!opens_a_socket(&server, "localhost:PORT", origin), "{origin}");
    }
}

#[test]
fn a_public_url_is_the_servers_own_name_and_goes_into_the_links_for_guests() {
    let server = Server::start("1 --public-url https://games.example/hunt");
    assert!(server.links["join"].as_str().unwrap().starts_with("https://games.example/hunt/#"));
    assert!(opens_a_socket(&server, "games.example", "https://games.example"));
    assert!(opens_a_socket(&server, "127.0.0.1:PORT", "https://games.example"));
    assert!(!opens_a_socket(&server, "games.example", "https://other.example"));
}

#[test]
fn the_page_has_a_strict_policy_and_no_path_leads_out_of_it() {
    let server = Server::start("");
    let page = server.get("/", "Host: localhost");
    assert!(
        page.contains("content-security-policy: default-src 'none'; script-src 'self';")
            && !page.contains("unsafe")
    );
    for path in ["/../Cargo.toml", "/assets/../../icons.tsv", "/%2e%2e/data/lobby.keys", "//etc/passwd"] {
        assert_eq!(status(&server.get(path, "Host: localhost")), "404", "{path}");
    }
    let icons = server.get("/icons?names=sheep,no-such-icon", "Host: localhost");
    assert!(icons.contains("{\"sheep\":\"") && !icons.contains("no-such-icon"));
    assert_eq!(status(&server.get(&format!("/icons?names={}", "a,".repeat(101)), "Host: localhost")), "400");
}

#[test]
fn the_tables_script_is_under_150_kb_compressed() {
    let server = Server::start("");
    let page = server.get("/", "Host: localhost");
    let script = page.split('"').find(|part| part.ends_with(".js")).unwrap();
    let response = server.get_bytes(&format!("/{script}"), "Host: localhost\r\nAccept-Encoding: gzip");
    assert!(
        String::from_utf8_lossy(&response).contains("content-encoding: gzip") && response.len() < 150_000
    );
}
