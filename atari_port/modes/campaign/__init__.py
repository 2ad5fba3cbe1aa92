"""Campaign: squads of tanks that last from battle to battle. See docs/campaign.md."""
