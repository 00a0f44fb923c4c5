podium-heading = O pódio: { $game }
podium-of-tournament = Torneio
podium-of-league = Temporada da liga
podium-score = { $points } por { $record }
podium-others = e mais { $count }
podium-crown = Quem vence usa a coroa até o próximo pódio deste jogo.
podium-picture = Um pódio de vencedores.
podium-step = { $place }º lugar: { $player }.

title-now = Tem a coroa de { $game }
title-of-month =
    { $count ->
        [one] Venceu **{ $count }** mês de { $game }
       *[other] Venceu **{ $count }** meses de { $game }
    }
title-of-tournament =
    { $count ->
        [one] Venceu **{ $count }** torneio de { $game }
       *[other] Venceu **{ $count }** torneios de { $game }
    }
title-of-league =
    { $count ->
        [one] Venceu **{ $count }** liga de { $game }
       *[other] Venceu **{ $count }** ligas de { $game }
    }

champions-title = Campeões
champions-rule = O campeão de um jogo é quem venceu aqui o seu último mês, torneio ou temporada da liga. Ele usa uma coroa nos tabuleiros.
champions-channel-about = Onde devo publicar o pódio de cada mês?
champions-no-channel = Em lugar nenhum
champions-months-posted = O pódio de cada mês é publicado em { $channel }.
champions-months-unposted = Posso publicar o pódio de cada mês.
champions-channel-deleted = O canal do pódio do mês foi excluído. Escolha outro.
champions-channel-lacks = Para publicar o pódio do mês, preciso destas permissões no canal dele: { $permissions }.
champions-no-pictures = Com “Anexar arquivos” nesse canal, o pódio teria uma imagem.
champions-role-about = Qual cargo devo passar de um campeão para o próximo? Ele não pode ter nenhuma permissão.
champions-role-wanted = Com a permissão “Gerenciar cargos”, eu poderia passar um cargo de um campeão para o próximo.
champions-role-would-add = Eu passaria um cargo de um campeão para o próximo.
champions-role-held = Os campeões recebem { $role }.
champions-no-role = Nenhum cargo
champions-make-role = Criar um cargo novo
champions-role-name = Campeão
champions-audit = O cargo do campeão
champions-left =
    { $count ->
        [one] { $player } saiu do servidor, então não pude dar o cargo.
       *[other] { $player } saíram do servidor, então não pude dar o cargo.
    }
champions-still-holding = Um campeão anterior ainda tem o cargo. Para tirá-lo, preciso de “Gerenciar cargos” e de um cargo mais alto.
refusal-champions-channel = Não posso publicar em { $channel }. Preciso destas permissões lá: { $permissions }.
refusal-champions-no-server = O Discord não está me mostrando este servidor agora. Tente de novo mais tarde.
refusal-role-no-permission = Não posso dar o cargo sem a permissão “Gerenciar cargos”.
refusal-role-deleted = O cargo foi excluído. Escolha outro, ou deixe que eu crie um novo.
refusal-role-not-givable = O próprio Discord decide quem tem esse cargo. Escolha outro.
refusal-role-too-high = Só posso dar cargos que estejam abaixo do meu. Suba o meu na lista de cargos do servidor.
refusal-role-powers = O cargo tem permissões, então não vou dá-lo. Remova todas, ou deixe que eu crie um cargo novo.
refusal-role-overwrites = Um canal tem permissões próprias para o cargo, então não vou dá-lo. Remova-as, ou deixe que eu crie um cargo novo.
refusal-role-unseen = Há canais que não vejo, então não posso conferir se o cargo os abre. Deixe que eu crie um cargo novo.
refusal-role-not-yours = Só quem poderia dar o cargo à mão pode escolhê-lo. Você precisa de “Gerenciar cargos” e de um cargo mais alto.
refusal-role-not-made = O Discord não criou o cargo. Se o servidor já não tiver cargos demais, tente mais tarde.
