//! `halma serve`.

use std::io::{self, Write};

/// Run the web server
#[derive(clap::Args)]
pub struct Args {
    /// The address and port to listen on
    #[arg(long, default_value = "127.0.0.1:4256")]
    listen: String,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = tokio::net::TcpListener::bind(&args.listen).await?;
        writeln!(io::stdout(), "listening on http://{}", listener.local_addr()?)?;
        Ok(halma_server::serve(listener).await?)
    })
}
