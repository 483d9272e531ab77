import type { Words } from "../english/index.js";
import { number, some } from "./numbers.js";

const amount = (events: number, refused: number): string =>
  [
    events > 0 && some(events, "evento", "eventos"),
    refused > 0 && some(refused, "requisição recusada", "requisições recusadas"),
  ]
    .filter(Boolean)
    .join(" e ");

export const ERASE: Words["erase"] = {
  title: "Apagar uma pessoa",
  values: "Telefones, e-mails e ids da pessoa, um em cada linha",
  how: "O telefone pode estar em qualquer formato. O id de uma conversa ou de um lead também serve, assim como o número de um evento depois de #. Nada é apagado antes de você marcar.",
  tenant: "Conta (tenant), se você souber",
  look: "Procurar em todas as caixas",
  tickAdvice: "Marque o que é desta pessoa. O que você não marcar continua guardado.",
  sections: {
    person: {
      title: "Pessoas",
      about:
        "A mesma pessoa aparece uma vez para cada caixa de entrada e id. Outra pode estar aqui por ter citado um dos valores.",
    },
    events: { title: "Eventos sem pessoa indicada", about: "Leia-os antes de marcar. Os links abrem em outra aba." },
    refused: {
      title: "Requisições recusadas",
      about:
        "Elas não foram aceitas, mas ainda podem ser recuperadas. Cada uma é apagada inteira, com as outras pessoas que citar.",
    },
  },
  kinds: { person: "Pessoa", subject: "Assunto", events: "Eventos encontrados de", refused: "Recusadas, sobre" },
  unnamed: { events: "Sem pessoa indicada", refused: "Recusadas, sem pessoa indicada" },
  foundBy: "Encontrado por:",
  ledBy: "Não contém nenhum dos valores, mas tem ligação com:",
  tickAll: (count) => (count === "1" ? "Apagar este evento" : `Apagar todos os ${count} eventos`),
  tickPart: (count) => `Apagar só ${count === 1 ? "o evento encontrado" : `os ${number(count)} eventos encontrados`}`,
  tickRefused: (count) => `Apagar ${count} ${count === "1" ? "requisição recusada" : "requisições recusadas"}`,
  offers: "Também aparecem nestes eventos. Se algum for desta pessoa, aperte-o para procurá-lo também:",
  further: "Procurar nos mais antigos",
  stopped: (name) => `Em ${name}, o tempo acabou. A busca não leu o texto dos eventos anteriores a`,
  notSearched: (name) => `A busca não cobriu ${name}. Procure de novo para incluí-la.`,
  hasMore: (name) =>
    `Em ${name} há mais resultados do que cabe em uma lista. Procure de novo depois de apagar, ou informe um valor mais exato.`,
  onlyTenant: (name) =>
    `A busca cobriu só a conta ${name}. Para incluir as outras contas e os eventos sem conta, procure com a conta em branco.`,
  nothing: "Nada contém estes valores",
  nothingAdvice: "Informe o telefone inteiro, com DDD, o e-mail inteiro ou o id que o remetente mostra.",
  warning:
    "Apagar remove o texto, os erros e os ids de cada evento, e o descarta se ainda não terminou. Não é possível desfazer, e o que liga os valores da pessoa se perde, por isso procure todos antes.",
  action: "Apagar o que está marcado",
  noneTicked: "Nada estava marcado, por isso nada foi apagado.",
  done: (events, refused) =>
    events + refused > 0 ? `Apagado: ${amount(events, refused)}.` : "Não restava nada para apagar.",
  went: "O que foi apagado",
  unticked: (count) =>
    `${some(count, "item da lista não foi marcado", "itens da lista não foram marcados")} por inteiro, por isso parte do que foi encontrado continua guardada. Procure de novo para vê-la.`,
  meanwhile: "O que chegou nesse meio-tempo",
  arrived: (name, events, refused) =>
    `Chegou depois da busca e não foi apagado: ${amount(events, refused)} em ${name}.`,
  tooMuchArrived: (name) => `Chegaram eventos demais em ${name} desde a busca para conferir todos. Procure de novo.`,
  noneArrived: "Nada que corresponda aos valores chegou desde a busca.",
  lookAgain: "Procurar de novo",
  outOfReach: "O que fica fora de alcance",
  unreached: [
    "Os dados, logs e backups da própria aplicação.",
    "A cópia do remetente, e o que ele enviar daqui em diante.",
    "As entregas que outro servidor ainda guarda depois de uma queda.",
    "Os eventos em que a pessoa aparece com um valor que você não informou.",
  ],
};
