# After rewording one of these, add its fingerprint to bot/runtime/profile.py.
profile-description =
    🎲 I am a game master for role-play that goes on for days. I do the sums, keep the turns and heal the characters overnight, by the rules and with no AI. The story is yours.

    Clan cats hunt and fight, parties battle monsters, dragons duel. Everything is played by buttons, in a group or alone.
profile-short-description = A game master for role-play: fights, hunts and dice by the rules. The story is yours.
