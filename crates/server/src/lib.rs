//! A web server for playing Halma and Chinese Checkers.

mod pages;

/// Serves the pages on `listener`.
pub async fn serve(listener: tokio::net::TcpListener) -> std::io::Result<()> {
    axum::serve(listener, pages::router()).await
}
