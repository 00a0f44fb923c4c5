# Machine-translated from en.ftl, which has the notes.

## Commands

command-privacy = privacidade
command-privacy-about = Veja, exporte ou apague o que está guardado sobre você

## Messages

privacy-title = Seus dados
privacy-stored =
    O Stampede guarda:
    - seu ID do Discord, nome exibido e idioma, com cada partida em que você entra ou para a qual recebe um desafio;
    - seu ID, enquanto estiver aberta uma sala da qual você foi removido;
    - o servidor, o canal, os horários e as jogadas de cada partida;
    - suas vitórias e seu lugar na fila, com cada rodada de uma noite;
    - sua participação e seus resultados em cada torneio e liga;
    - seus lugares em pódios, e se você tem um cargo de campeão;
    - os torneios semanais de que você quer ser lembrado;
    - suas pontuações, resultados e precisão em cada servidor;
    - suas respostas, resultados, sequência e nível nos enigmas, e o horário do seu lembrete;
    - suas insígnias;
    - suas estrelas e últimas tentativas na Jornada;
    - sua busca, pontuação, bloqueios e partidas abandonadas ao jogar com desconhecidos;
    - suas preferências de notificação.

    Ele não lê mensagens. Os dados de um servidor são apagados 30 dias depois que o bot é removido dele.
privacy-export = Exportar meus dados
privacy-erase = Apagar meus dados
privacy-policy = Política de privacidade
privacy-exported = Aqui está tudo o que é guardado sobre você. As partidas em andamento ficam de fora, pois contêm segredos.
privacy-export-waits = A exportação de outra pessoa está sendo feita. A sua aparecerá aqui quando chegar a vez dela.
privacy-export-goes-on = Seus dados não cabem em um só arquivo. Aqui está uma parte, e a próxima vem em seguida.
refusal-export-under-way = Sua exportação já está a caminho. Não precisa apertar de novo.
refusal-exports-busy = Há exportações demais na fila. Tente de novo em um minuto.
privacy-confirm = Apagar seus dados, em todos os servidores? Você sai de todas as suas partidas, perde suas pontuações, e seu nome some do histórico das outras pessoas. As mensagens já publicadas no Discord mantêm seu nome, exceto os pódios. Não dá para desfazer.
privacy-erased = Seus dados foram apagados. As mensagens já publicadas no Discord não mudam, exceto os pódios.
