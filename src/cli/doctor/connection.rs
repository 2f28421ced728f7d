//! The doctor's checks of Discord. They do not disturb a running bot.

use super::{Finding, Report};
use crate::{
    cli::{config::Config, failures::Duty},
    discord::{self, Identity, Rest},
    rules::ids::ChannelId,
};

pub(super) async fn identify(config: &Config) -> Result<(Rest, Identity), String> {
    let Some(token) = &config.token else {
        return Err(format!("{} Run cowbull to be guided", config.why_no_token()));
    };
    config.identify(token).await.map_err(|error| config.explain(error).to_string())
}

/// `has_run` says whether this release has been started before.
pub(super) async fn examine(
    report: &mut Report,
    config: &Config,
    (rest, identity): (&Rest, &Identity),
    has_run: bool,
    channel: Option<ChannelId>,
) {
    report.add("gateway", discord::probe(rest).await);
    report.add(
        "clock",
        match rest.clock.check_host() {
            Ok(()) => Finding::Good("this machine agrees with Discord".into()),
            Err(fault) => Finding::Warning(fault.to_string()),
        },
    );
    report
        .add("delivery", identity.check_delivery().map(|()| "no Interactions Endpoint URL is set"));
    report.add("commands", commands(rest, identity, config, has_run).await);
    if let Some(channel) = channel {
        report.add("channel", trial(rest, identity, channel).await);
    }
}

async fn trial(rest: &Rest, identity: &Identity, channel: ChannelId) -> Finding {
    let worked = format!("a message was posted, edited and deleted in {channel}");
    match discord::try_channel(rest, identity, channel).await.as_deref() {
        Ok([]) => Finding::Good(worked),
        Ok(missing) => {
            Finding::Warning(format!("{worked}, but the bot lacks {}", missing.join(", ")))
        }
        Err(cause) => Finding::Failure(format!("{channel}: {cause}")),
    }
}

async fn commands(rest: &Rest, identity: &Identity, config: &Config, has_run: bool) -> Finding {
    if let Some(cause) = Duty::Registration.last_failure(&config.database) {
        return Finding::Failure(format!("the bot could not register them: {cause}"));
    }
    match discord::missing_commands(rest, identity).await.as_deref() {
        Err(error) => Finding::Failure(error.to_string()),
        Ok([]) => Finding::Good("all are registered".into()),
        Ok(missing) if has_run => Finding::Warning(format!(
            "{} are not registered, such as /{}. Start the bot again, and stop any other program that uses this token",
            missing.len(),
            missing[0]
        )),
        Ok(_) => Finding::Warning(
            "not registered yet for this release, which registers them when it starts".into(),
        ),
    }
}
