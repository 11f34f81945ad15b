## Stats of any system. An `-also` lists other words that a roster may use.

stat-name = Name
stat-name-also = character, character name, cat name, dragon name, cat, dragon, fighter, called, named, names
stat-gender = Gender
stat-gender-also = sex
stat-gender-f = f
stat-gender-f-also = female, she, she-cat, shecat, she/her, molly, girl, ♀
stat-gender-m = m
stat-gender-m-also = male, he, tom, tomcat, he/him, boy, ♂
stat-clan = Clan
stat-clan-also = tribe, faction, clan name
stat-mentor = Mentor
stat-mentor-also = mentor name, mentor's name, teacher
stat-description = Description
stat-description-also = appearance, looks, describe, bio
stat-id = Id
stat-dead = Dead
stat-nothing-also = none, no, nothing, n/a
stat-points = How much
stat-flag-yes = yes
stat-flag-yes-also = true, y
stat-flag-no = no
stat-flag-no-also = false, n

stat-refused-blank = A value is needed here.
stat-refused-number = It must be a whole number from { $low } to { $high }.
stat-refused-long = Too long: the most is { $most } characters.
stat-refused-option = This table's rules have no such option.
stat-refused-many = Choose no more than { $most }.
stat-refused-unknown = I don't know “{ $typed }”. Use one of: { $options }.

act-wound = 🩸 Wound
act-heal = 🌿 Heal
act-restore = 💚 Restore fully
act-kill = 💀 Declare dead
act-revive = ✨ Revive
