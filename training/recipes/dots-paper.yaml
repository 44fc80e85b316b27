# DoTS as its paper describes it. Where the paper is silent, this follows DORA, its authors' follow-up.
model_type: dots
encoder: google-bert/bert-base-uncased

scorer: generate
passes: 1
persistence: 0
average_passes: false
settled: 1
keep_unlike_apart: false
window: 1  # the user's last message, and no history
domain_state: true
reencode: true
shared_vocabulary: true
decoder_size: 0  # as wide as the encoder
attention_heads: 1
beams: 1
dropout: 0.2

learning_rate: 3e-5
head_learning_rate: 3e-5
lr_scheduler_type: constant
warmup_steps: 0
max_grad_norm: 10
per_device_train_batch_size: 8
num_train_epochs: 40
eval_strategy: epoch
best_by: inform+success
patience: 5
freeze_word_embeddings: false
word_dropout: 0
augmentation: 0
