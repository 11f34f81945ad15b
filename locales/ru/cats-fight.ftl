cats-lobby-title = ⚔️ <b>Бой</b>
go-fight = ⚔️ Бой
command-fight = Кошачий бой
