import type { ReactNode } from 'react';
import type { BotLevel } from '../../graphql/generated/graphql';
import { Segmented } from '../../ui/segmented';
import { isGameName } from '../game-facts';
import { BOT_LEVELS } from './bot-levels';

interface Props {
  readonly rules: string;
  readonly value: BotLevel;
  readonly onChange: (level: BotLevel) => void;
}

export function BotLevelField({ rules, value, onChange }: Props): ReactNode {
  return (
    <Segmented
      label="Bot’s level"
      className="[&_label]:px-1 max-sm:[&_label]:text-[0.8rem]"
      hint={isGameName(rules) && BOT_LEVELS.find((level) => level.value === value)?.[rules]}
      value={value}
      options={BOT_LEVELS}
      onChange={onChange}
    />
  );
}
