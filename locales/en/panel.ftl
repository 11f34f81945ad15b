## Panels

panel-draft = Your choice: <b>{ $choice }</b>
panel-sealed = ✅ { $by_hand ->
        [0] Your orders answered
       *[1] You answered
    }: <b>{ $choice }</b>
panel-change = Change my answer
panel-other = Other…
pad-suggested = ⭐ Suggested move
