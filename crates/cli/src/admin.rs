//! `halma admin`.

use std::io::{self, Write};
use std::path::PathBuf;

use halma_server::Admin;

use crate::database::DatabaseArgs;

const EXAMPLES: &str = "Examples:
  halma admin backup monday.db
  halma admin --db /var/lib/halma/halma.db reset-password ada
  halma admin --db postgres://halma@localhost/halma ban mallory";

/// Look after a server's database, while it runs or not
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    database: DatabaseArgs,
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Copy the database to a new file (PostgreSQL needs pg_dump)
    Backup { file: PathBuf },
    /// Give an account a random password, print it, and log the account out everywhere
    ResetPassword { name: String },
    /// Log an account out and keep it out
    Ban { name: String },
    /// Lift a ban
    Unban { name: String },
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let admin = Admin::open(&args.database.database()?).await?;
        let done = carry_out(&admin, args.task).await;
        admin.close().await;
        Ok(writeln!(io::stdout(), "{}", done?)?)
    })
}

/// Returns what to print.
async fn carry_out(admin: &Admin, task: Task) -> Result<String, halma_server::Error> {
    match task {
        Task::Backup { file } => {
            admin.back_up(&file).await.map(|()| format!("backed up to {}", file.display()))
        }
        Task::ResetPassword { name } => admin.reset_password(&name).await,
        Task::Ban { name } => {
            admin.set_banned(&name, true).await.map(|()| format!("banned {name}"))
        }
        Task::Unban { name } => {
            admin.set_banned(&name, false).await.map(|()| format!("unbanned {name}"))
        }
    }
}
