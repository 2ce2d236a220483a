// Copying is much of the planner's work, and a literal that names each field is several times quicker than
// `Object.assign`. The types see to it that no field is left out.
import type { Person, Player, Run, Table } from './run';

function copyPlayer(player: Player): Player {
  return {
    cell: player.cell,
    from: player.from,
    facing: player.facing,
    leftAt: player.leftAt,
    arrivesAt: player.arrivesAt,
    isLeading: player.isLeading,
    hands: player.hands,
    busyAt: player.busyAt,
    workedAt: player.workedAt,
    slackSince: player.slackSince,
    nextRiskAt: player.nextRiskAt,
    energy: player.energy,
    restedAt: player.restedAt,
    heldUntil: player.heldUntil,
    confusedUntil: player.confusedUntil,
    dazzledUntil: player.dazzledUntil,
    activity: player.activity,
    since: player.since,
    freeAt: player.freeAt,
  };
}

function copyPerson(person: Person): Person {
  return {
    spec: person.spec,
    cell: person.cell,
    from: person.from,
    facing: person.facing,
    leftAt: person.leftAt,
    arrivesAt: person.arrivesAt,
    heading: person.heading,
    dueAt: person.dueAt,
    carryOver: person.carryOver,
    blockedSince: person.blockedSince,
    avoided: person.avoided,
    leg: person.leg,
    stop: person.stop,
    until: person.until,
    draws: person.draws,
  };
}

function copyTable(table: Table): Table {
  return {
    phase: table.phase,
    party: table.party,
    since: table.since,
    until: table.until,
    cooking: table.cooking,
    wants: table.wants,
    wantsNext: table.wantsNext,
    dishesDue: table.dishesDue,
    dishesInKitchen: table.dishesInKitchen,
    cookedAt: table.cookedAt,
    waited: table.waited,
    patience: table.patience,
    tip: table.tip,
    tipAt: table.tipAt,
    tipUntil: table.tipUntil,
    timedOrders: table.timedOrders,
  };
}

/** Every run that is played begins as a copy, so that V8 sees one shape for each record. */
export function copyRun(run: Run): Run {
  return {
    hall: run.hall,
    seed: run.seed,
    guests: run.guests,
    occupancy: run.occupancy,
    player: copyPlayer(run.player),
    people: run.people.map(copyPerson),
    tables: run.tables.map(copyTable),
    cycle: run.cycle,
    outcome: run.outcome,
    hearts: run.hearts,
    actions: run.actions,
    goalAt: run.goalAt,
    goalActions: run.goalActions,
    parties: run.parties,
    arrived: run.arrived,
    served: run.served,
    lost: run.lost,
    arrivalAt: run.arrivalAt,
    queue: run.queue,
    serviceDue: run.serviceDue,
    shouldTryFixtures: run.shouldTryFixtures,
    chores: run.chores,
    closestCall: run.closestCall,
    caught: run.caught,
    warnings: run.warnings,
    firedFor: run.firedFor,
    overlookedUntil: run.overlookedUntil,
    coins: run.coins,
    snacksAt: run.snacksAt,
    mishaps: run.mishaps,
    mishapsAt: run.mishapsAt,
    timedMishaps: run.timedMishaps,
    chaosDue: run.chaosDue,
    crowdDue: run.crowdDue,
    servedByWaiters: run.servedByWaiters,
    log: run.log?.copy(),
    heat: run.heat,
  };
}
