# The weights of evidence are fitted on the lists of weights.yaml, with these keys over its `train`,
# so that the table's suspicions come true as often as they say.
sides: [town]
rounds: 1
pace: 50%
budget: 1.2M
only: [evidence]
# The first is exact. The next five say how sure the table is, and would shrink to cover the errors
# of the search's own probes; wild_hit also keeps it wary of liars who bluff more than these.
# The last three weigh what no bot of this level does.
except: [evidence.reads, evidence.humility, evidence.sharpness, evidence.liar_sharpness, evidence.mistake,
         evidence.wild_hit, evidence.dissent, evidence.silence, evidence.changed_claim]
reward: {metrics.suspicion_error: -100}
