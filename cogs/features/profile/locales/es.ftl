# Machine-translated from en.ftl, which has the notes.

## Commands

command-stats = estadísticas
command-stats-about = Tu perfil, o el de otra persona
command-option-player = persona
command-option-player-about = De quién es el perfil; si lo omites, el tuyo

## Messages

profile-on-server = En este servidor
profile-share = Mostrar a todos
profile-not-here = Esta persona aún no ha jugado en este servidor.
profile-invitation = Tu perfil crece a medida que juegas.
refusal-profile-of-other = Solo puedes consultar a otra persona en un servidor en el que yo esté. Aquí, esa persona puede abrir `/stats` y pulsar Mostrar a todos.
help-stats = `/stats` muestra tu perfil
