me-mentor = 🎓 Mentor: { $name }
me-mentor-which = Who teaches <b>{ $name }</b>? Training fights with a mentor count toward the ceremony.
me-mentor-set = 🎓 <b>{ $pupil }</b> has a mentor: <b>{ $name }</b>.
me-mentor-gone = <b>{ $name }</b> has no mentor now.
me-mentor-lost =
    🎓 Needs a new mentor: { $name } { $why ->
        [dead] has died
        [archived] is in the archive
       *[moved] has left the clan
    }.
me-mentor-nobody = <b>{ $name }</b> has no grown clanmate to learn from.
refused-no-mentor = { $name } cannot be the mentor: that takes a living grown-up of the same clan.
