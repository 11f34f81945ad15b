cats-lobby-title = ⚔️ <b>A fight</b>
go-fight = ⚔️ Fight
command-fight = A cat fight
