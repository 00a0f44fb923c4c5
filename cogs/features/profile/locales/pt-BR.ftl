# Machine-translated from en.ftl, which has the notes.

## Commands

command-stats = estatísticas
command-stats-about = Seu perfil, ou o de outra pessoa
command-option-player = pessoa
command-option-player-about = De quem é o perfil; se ficar em branco, o seu

## Messages

profile-on-server = Neste servidor
profile-share = Mostrar a todos
profile-not-here = Esta pessoa ainda não jogou neste servidor.
profile-invitation = Seu perfil cresce conforme você joga.
refusal-profile-of-other = Você só pode consultar outra pessoa em um servidor onde eu esteja. Aqui, ela pode abrir `/stats` e apertar Mostrar a todos.
help-stats = `/stats` mostra seu perfil
