import type { Resource } from '../../model/estate.js';
import { valueAt, type Path } from '../../model/path.js';
import { blocks, text, type Attributes, type Value } from '../../model/value.js';

/** A count, and how an autoscaler names it. A resource and an autoscaler belong together where they give one name. */
interface Scaling {
  types: RegExp;
  counts(attributes: Attributes): [name: string, path: Path][];
}

const last = (value: Value | undefined) => text(value).split('/').at(-1) ?? '';
/** `projects/p/zones/z/instanceGroupManagers/n`, from an id or a self link. */
const googlePath = (value: Value | undefined) => text(value).replace(/^.*?(?=projects\/)/, '');
const workload = (kind: string, metadata: Value | undefined, name: Value | undefined) =>
  `${text(valueAt(metadata, [0, 'namespace'])) || 'default'}/${kind}/${text(name)}`;

/** Application Auto Scaling names a count by the resource's id and the last part of the dimension. */
export const COUNTS: Scaling[] = [
  {
    types: /^aws_ecs_service$/,
    counts: ({ cluster, name }) => [
      [`service/${last(cluster) || 'default'}/${text(name)} DesiredCount`, ['desired_count']],
    ],
  },
  {
    types: /^aws_dynamodb_table$/,
    counts: ({ name, billing_mode, global_secondary_index }) =>
      (billing_mode === 'PAY_PER_REQUEST' ? [] : ['Read', 'Write']).flatMap((unit): [string, Path][] => [
        [`table/${text(name)} ${unit}CapacityUnits`, [`${unit.toLowerCase()}_capacity`]],
        ...blocks(global_secondary_index).map((index): [string, Path] => [
          `table/${text(name)}/index/${text(index.name)} ${unit}CapacityUnits`,
          ['global_secondary_index'],
        ]),
      ]),
  },
  {
    types: /^aws_lambda_provisioned_concurrency_config$/,
    counts: ({ function_name, qualifier }) => [
      [
        `function:${text(function_name).split(':').at(-1)}:${text(qualifier)} ProvisionedConcurrency`,
        ['provisioned_concurrent_executions'],
      ],
    ],
  },
  {
    types: /^aws_spot_fleet_request$/,
    counts: ({ id }) => [[`spot-fleet-request/${text(id)} TargetCapacity`, ['target_capacity']]],
  },
  {
    types: /^aws_elasticache_replication_group$/,
    counts: ({ replication_group_id: id }) => [
      [`replication-group/${text(id)} NodeGroups`, ['num_node_groups']],
      [`replication-group/${text(id)} Replicas`, ['replicas_per_node_group']],
    ],
  },
  { types: /^aws_autoscaling_group$/, counts: ({ name }) => [[`group ${text(name)}`, ['desired_capacity']]] },
  {
    types: /^aws_eks_node_group$/,
    counts: ({ resources }) =>
      [
        ...blocks(valueAt(resources, [0, 'autoscaling_groups'])).map(({ name }) => `group ${text(name)}`),
        'cluster-autoscaler',
      ].map((name) => [name, ['scaling_config', 0, 'desired_size']]),
  },
  {
    types: /^google_compute_(?:region_)?instance_group_manager$/,
    counts: ({ id, self_link }) => [[googlePath(self_link ?? id), ['target_size']]],
  },
  {
    types: /^kubernetes_deployment(?:_v1)?$/,
    counts: ({ metadata }) => [
      [workload('Deployment', metadata, valueAt(metadata, [0, 'name'])), ['spec', 0, 'replicas']],
    ],
  },
  {
    types: /^kubernetes_stateful_set(?:_v1)?$/,
    counts: ({ metadata }) => [
      [workload('StatefulSet', metadata, valueAt(metadata, [0, 'name'])), ['spec', 0, 'replicas']],
    ],
  },
  { types: /^azurerm_\w+_virtual_machine_scale_set$/, counts: ({ id }) => [[text(id).toLowerCase(), ['instances']]] },
  { types: /^azurerm_service_plan$/, counts: ({ id }) => [[text(id).toLowerCase(), ['worker_count']]] },
];

/** The name of the count that an autoscaler sets, unless it is switched off or has no room to act. */
export const AUTOSCALERS: { types: RegExp; target(attributes: Attributes): string | false }[] = [
  {
    types: /^aws_appautoscaling_target$/,
    target: ({ resource_id, scalable_dimension, min_capacity, max_capacity }) =>
      (min_capacity == null || min_capacity !== max_capacity) &&
      `${text(resource_id)} ${text(scalable_dimension).split(':').at(-1)}`,
  },
  {
    types: /^aws_autoscaling_policy$/,
    target: ({ autoscaling_group_name: name, enabled }) => enabled !== false && `group ${text(name)}`,
  },
  {
    types: /^aws_autoscaling_schedule$/,
    target: ({ autoscaling_group_name: name, desired_capacity }) => desired_capacity !== -1 && `group ${text(name)}`,
  },
  {
    types: /^aws_ecs_capacity_provider$/,
    target({ auto_scaling_group_provider }) {
      const [provider = {}] = blocks(auto_scaling_group_provider);
      return (
        valueAt(provider, ['managed_scaling', 0, 'status']) === 'ENABLED' &&
        `group ${last(provider.auto_scaling_group_arn)}`
      );
    },
  },
  {
    types: /^aws_autoscaling_group_tag$/,
    target: ({ autoscaling_group_name: name, tag }) =>
      valueAt(tag, [0, 'key']) === 'k8s.io/cluster-autoscaler/enabled' && `group ${text(name)}`,
  },
  { types: /^helm_release$/, target: ({ chart }) => last(chart) === 'cluster-autoscaler' && 'cluster-autoscaler' },
  {
    types: /^google_compute_(?:region_)?autoscaler$/,
    target: ({ target, autoscaling_policy }) =>
      valueAt(autoscaling_policy, [0, 'mode']) !== 'OFF' && googlePath(target),
  },
  {
    types: /^kubernetes_horizontal_pod_autoscaler(?:_v\w+)?$/,
    target({ metadata, spec }) {
      const [{ kind, name } = {}] = blocks(valueAt(spec, [0, 'scale_target_ref']));
      return workload(text(kind), metadata, name);
    },
  },
  {
    types: /^azurerm_monitor_autoscale_setting$/,
    target: ({ target_resource_id: id, enabled }) => enabled !== false && text(id).toLowerCase(),
  },
];

/** The count of a node pool that has its autoscaler built in and switched on. */
export function selfScaledCount({ type, attributes }: Resource): Path | undefined {
  const isOn = (pool: Value | undefined) =>
    ['auto_scaling_enabled', 'enable_auto_scaling'].some((name) => valueAt(pool, [name]) === true);
  if (type === 'google_container_node_pool')
    return blocks(attributes.autoscaling).length > 0 ? ['node_count'] : undefined;
  if (type === 'azurerm_kubernetes_cluster_node_pool') return isOn(attributes) ? ['node_count'] : undefined;
  const isCluster = type === 'azurerm_kubernetes_cluster' && isOn(valueAt(attributes, ['default_node_pool', 0]));
  return isCluster ? ['default_node_pool', 0, 'node_count'] : undefined;
}
